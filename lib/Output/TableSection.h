// A section that a writer adds to a module for a table of its own format.
#pragma once

#include "Code/Module.h"

#include "llvm/Support/Endian.h"

namespace omasm {

/// A handle, which stays valid as the module gains sections.
class TableSection {
public:
  TableSection(Module &module, StringRef name, SectionAttributes attributes, uint32_t alignment,
               std::optional<uint32_t> group = {})
      : module(&module), number(module.sections.size()) {
    module.sections.push_back(
        {.name = name.str(), .attributes = attributes, .alignment = alignment, .group = group});
  }

  uint32_t index() const { return number; }
  uint32_t size() const { return section().size; }
  void reserve(size_t more) { section().bytes.reserve(size() + more); }

  /// Appends zeros, and gives them to be filled in.
  MutableArrayRef<uint8_t> grow(size_t count) {
    section().size += count;
    section().bytes.resize(size());
    return MutableArrayRef(section().bytes).take_back(count);
  }
  void appendZeros(size_t count) { std::ignore = grow(count); }
  void append(ArrayRef<uint8_t> bytes) { llvm::copy(bytes, grow(bytes.size()).begin()); }
  template <class Integer> void appendInteger(Integer value) {
    llvm::support::endian::write(grow(sizeof value).data(), value, llvm::endianness::little);
  }
  /// With a zero at its end.
  void appendString(StringRef text) { llvm::copy(text, grow(text.size() + 1).begin()); }
  template <class Integer> void overwrite(uint32_t offset, Integer value) {
    assert(offset + sizeof value <= size());
    llvm::support::endian::write(&section().bytes[offset], value, llvm::endianness::little);
  }
  void relocate(uint32_t offset, RelocationKind kind, uint32_t symbol, int64_t addend) {
    section().relocations.push_back(Module::Relocation{addend, offset, symbol, kind});
  }
  void appendAddress(RelocationKind kind, uint32_t symbol, int64_t addend) {
    relocate(size(), kind, symbol, addend);
    appendZeros(fieldSize(kind));
  }
  void appendImageOffset(uint32_t symbol, int64_t addend) {
    appendAddress(RelocationKind::ImageRelative, symbol, addend);
  }

private:
  Module::Section &section() const { return module->sections[number]; }

  Module *module;
  uint32_t number;
};

} // namespace omasm
