// The section headers of a COFF object: names and flags as ml writes them.
#pragma once

#include "Code/Module.h"

#include "llvm/Support/raw_ostream.h"

namespace omasm {

std::string coffSectionName(const Module::Section &section);
/// IMAGE_SCN_*, without the alignment.
uint32_t coffCharacteristics(const Module::Section &section);

/// Passes MC's object on, with two fields of the section headers changed to what ml writes and MC
/// cannot: a section for the linker has no alignment, and an empty one no place in the file.
class CoffHeaderFilter final : public llvm::raw_pwrite_stream {
public:
  explicit CoffHeaderFilter(llvm::raw_ostream &out) : out(out) {}

  /// Must come before the first byte.
  void expectSections(size_t count);

private:
  void write_impl(const char *bytes, size_t size) override;
  void pwrite_impl(const char *bytes, size_t size, uint64_t offset) override;
  uint64_t current_pos() const override { return written; }
  void correctHeaders();

  llvm::raw_ostream &out;
  uint64_t written = 0;
  size_t tableStart = 0;
  size_t tableEnd = 0;
  SmallString<512> headers; // the object, up to `tableEnd`
};

} // namespace omasm
