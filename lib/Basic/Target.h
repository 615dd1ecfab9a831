// What an assembly produces: code for a machine, in the objects of a system.
#pragma once

#include "Basic/Machine.h"

namespace omasm {

enum class ObjectFormat : uint8_t { Coff };

struct Target {
  Machine machine = Machine::X86;
  ObjectFormat format = ObjectFormat::Coff;

  /// What stands before the name of a C function in an object file.
  constexpr const char *symbolPrefix() const { return machine == Machine::X86 ? "_" : ""; }
  constexpr unsigned pointerSize() const { return omasm::pointerSize(machine); }
};

} // namespace omasm
