// What an assembly produces: code for a machine, in the objects of a system.
#pragma once

#include "Basic/Machine.h"

namespace omasm {

enum class ObjectFormat : uint8_t { Coff, Elf };

struct Target {
  Machine machine = Machine::X86;
  ObjectFormat format = ObjectFormat::Coff;

  constexpr bool isElf() const { return format == ObjectFormat::Elf; }
  /// What stands before the name of a C function in an object file.
  constexpr const char *symbolPrefix() const {
    return machine == Machine::X86 && !isElf() ? "_" : "";
  }
  constexpr const char *objectExtension() const { return isElf() ? ".o" : ".obj"; }
  constexpr unsigned pointerSize() const { return omasm::pointerSize(machine); }
};

} // namespace omasm
