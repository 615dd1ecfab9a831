// What an assembly produces: code for a machine, in the objects of a system.
#pragma once

#include "Basic/Machine.h"

namespace omasm {

enum class ObjectFormat : uint8_t {
  Coff,
  Elf,
  Omf,
  // The rest are images: what a linker would make of one OMF object.
  Mz,     // a DOS .exe
  Com,    // a DOS .com
  Binary, // the bytes alone, such as a boot sector
};

struct Target {
  Machine machine = Machine::X86;
  ObjectFormat format = ObjectFormat::Coff;

  constexpr bool isElf() const { return format == ObjectFormat::Elf; }
  /// It has OMF's segments: classes, groups, frames and far pointers.
  constexpr bool isSegmented() const { return format >= ObjectFormat::Omf; }
  constexpr bool isImage() const { return format >= ObjectFormat::Mz; }
  /// What stands before the name of a C function in an object file.
  constexpr const char *symbolPrefix() const {
    return machine == Machine::X86 && !isElf() ? "_" : "";
  }
  constexpr const char *objectExtension() const {
    switch (format) {
    case ObjectFormat::Elf:
      return ".o";
    case ObjectFormat::Mz:
      return ".exe";
    case ObjectFormat::Com:
      return ".com";
    case ObjectFormat::Binary:
      return ".bin";
    default:
      return ".obj";
    }
  }
  constexpr unsigned pointerSize() const { return omasm::pointerSize(machine); }
};

} // namespace omasm
