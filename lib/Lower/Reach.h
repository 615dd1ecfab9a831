// How a memory operand is reached, as ASSUME has it.
#pragma once

#include "Expr/Value.h"
#include "Model/Context.h"

namespace omasm {

struct Reach {
  Register segment; // none for the address's default
  FrameId frame = FrameId::Usual;
};

/// Gives none if no segment register holds the operand's frame.
std::optional<Reach> findReach(const Context &context, const Value &memory);

/// The bytes of an address that is a bare number, if they are not those of the current code; else
/// 0.
uint8_t otherAddressSize(const Context &context, const Value &memory);

/// Fails if the model has no loader to fill in the address of the label's segment.
void checkSegmentAddress(const Context &context, const Label &label);

} // namespace omasm
