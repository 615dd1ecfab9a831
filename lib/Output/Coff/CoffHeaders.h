// The section headers of a COFF object: names and flags as ml writes them.
#pragma once

#include "Code/Module.h"
#include "Output/Coff/CoffStrings.h"

#include "llvm/Support/raw_ostream.h"

namespace omasm {

std::string coffSectionName(const Module::Section &section);
/// IMAGE_SCN_*, without the alignment.
uint32_t coffCharacteristics(const Module::Section &section);

/// Passes MC's object on, with two fields of the section headers changed to what ml writes and MC
/// cannot: a section for the linker has no alignment, and an empty one no place in the file. The
/// string table, which comes last, goes into `strings` instead.
class CoffHeaderFilter final : public llvm::raw_pwrite_stream {
public:
  CoffHeaderFilter(llvm::raw_ostream &out, CoffStrings &strings) : out(out), strings(strings) {}

  /// Must come before the first byte.
  void expectSections(size_t count);

private:
  void write_impl(const char *bytes, size_t size) override;
  void pwrite_impl(const char *bytes, size_t size, uint64_t offset) override;
  uint64_t current_pos() const override { return written; }
  void correctHeaders();
  uint64_t findStrings() const;

  llvm::raw_ostream &out;
  CoffStrings &strings;
  uint64_t written = 0;
  uint64_t bytesBeforeStrings = 0; // those after the headers that are yet to come
  size_t tableStart = 0;
  size_t tableEnd = 0;
  SmallString<512> headers; // the object, up to `tableEnd`
};

} // namespace omasm
