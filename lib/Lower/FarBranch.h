// Jumps and calls to other frames.
#pragma once

#include "Code/Emitter.h"

namespace omasm {

/// Emits a JMP or a CALL to a segment and an offset. A conditional jump skips over such a JMP.
void emitFarBranch(Context &context, Chunk &out, const x86::BranchForms &forms,
                   const Value &target);

/// Emits a near branch whose displacement has the other width than that of the current segment.
void emitForeignBranch(Emitter &emitter, x86::BranchForms forms, const Value &target);

/// Whether an override makes a branch to this label far, as in `call cs:name`. A cast prevails, and
/// an external keeps its distance.
bool isFarByOverride(const Value &target);

/// The target of such a branch, if the override names another frame than that of CS.
std::optional<Value> outsideCodeFrame(const Context &context, Value target);

/// Fails unless CS holds a frame that a near label lies in, as far as that is known.
void checkNearTarget(const Context &context, const Label &target);

} // namespace omasm
