// What an assembly produces: code for a machine, in the objects of a system.
#pragma once

#include "Basic/Machine.h"

namespace omasm {

enum class ObjectFormat : uint8_t { Coff };

struct Target {
  Machine machine = Machine::X86;
  ObjectFormat format = ObjectFormat::Coff;

  constexpr unsigned pointerSize() const { return omasm::pointerSize(machine); }
};

} // namespace omasm
