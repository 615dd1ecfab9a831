// The left part of a listing's line: an offset and bytes, which may run over several rows.
#pragma once

#include "Code/Transcript.h"
#include "Output/Hex.h"
#include "X86/Instruction.h"

namespace omasm {

/// What a listing knows of one section.
struct ListedSection {
  ArrayRef<uint8_t> bytes; // none if it is uninitialized
  ArrayRef<Annotation> annotations;
  std::vector<Module::Relocation> relocations; // in the order of their offsets
  ArrayRef<Module::Symbol> symbols;
  size_t cursor = 0; // in `annotations`

  /// From the first at or after `offset`. It is quick if each offset is beyond the last.
  ArrayRef<Annotation> annotationsFrom(uint32_t offset);
  uint8_t byte(uint32_t offset) const { return offset < bytes.size() ? bytes[offset] : 0; }
};

class ByteColumn {
public:
  /// Gives the rows, with a line end between each two. They are valid until the next call.
  /// `annotations` starts with those of these bytes.
  StringRef format(const ListedSection &section, ArrayRef<Annotation> annotations, uint32_t start,
                   uint32_t end, bool isInstruction);

  unsigned offsetSize = 4; // 2 in a 16-bit segment

private:
  void addPrefix(x86::PrefixRole role);
  void addItems(uint32_t end);
  void addBytes(uint32_t end);
  void addNumber(uint32_t size);
  void addAddress(const Module::Relocation &relocation, uint32_t size);
  void addRepeat(uint32_t size, uint32_t count);
  void startItem(size_t width);
  void startRow();
  void addHex(uint64_t number, size_t bytes) { appendDigits(text, number, 2 * bytes); }

  const ListedSection *section = nullptr;
  ArrayRef<Annotation> annotations;
  uint32_t at = 0;
  SmallString<256> text;
  size_t column = 0;
  unsigned depth = 0; // of DUPs
  bool isRowEmpty = false;
};

} // namespace omasm
