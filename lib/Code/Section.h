// The contents of a segment: finished bytes, and among them the fragments of undecided size.
#pragma once

#include "Code/Chunk.h"
#include "Expr/CapturedTokens.h"
#include "Expr/Evaluation.h"
#include "X86/Instruction.h"

namespace omasm {

struct Section;

/// What a statement does with its tokens, kept so that it can be done again.
class Action {
public:
  virtual void operator()(Evaluation &evaluation, Cursor tokens) const = 0;

protected:
  ~Action() = default;
};

/// A statement that needs a definition, or a distance, that was not known when it was read.
struct DeferredStatement {
  CapturedTokens captured;
  const Action *action;
  Section *section;
  uint32_t fragment;
  bool isSettled = false;
  /// As in ml, a displacement keeps four bytes once a layout has needed them.
  bool hasLongDisplacement = false;
  Chunk chunk;
};

/// The bytes of a deferred statement, if there is one, and then something of a size that depends on
/// where it lies.
struct Fragment {
  enum class Kind : uint8_t { Plain, Branch, Align, Origin };

  uint32_t position; // the finished bytes before it
  int32_t size = 0;  // negative for an ORG that goes back
  Kind kind = Kind::Plain;
  bool isShort = false;
  bool mustBeShort = false;
  int32_t operand = 0; // the alignment, or what is added to `target`
  const Label *target = nullptr;
  const x86::BranchForms *forms = nullptr;
  DeferredStatement *deferred = nullptr;
  Location location; // of a branch that must be short

  uint32_t leadingSize() const { return deferred ? deferred->chunk.size() : 0; }
  int32_t shortSize() const { return static_cast<int32_t>(forms->shortOpcode.size()) + 1; }
  int32_t branchSize() const {
    return isShort ? shortSize() : static_cast<int32_t>(forms->nearOpcode.size()) + forms->nearSize;
  }
};

struct Section : Segment {
  Chunk chunk;
  std::vector<Fragment> fragments;

  // Under /Gy a procedure has a section of its own, in place of a part of its segment.
  const Label *procedure = nullptr;
  Section *home = this;         // that segment
  Section *receiver = this;     // of a segment: where its code goes at present
  Section *displaced = nullptr; // the receiver before this one
  Place openEnd;                // after the latest instruction, unless that returns or jumps

  Place end() {
    return {this, static_cast<uint32_t>(fragments.size()), static_cast<int32_t>(chunk.size())};
  }
};

/// The size that a fragment's last part takes at `address`, after choosing a branch's form.
/// `target` is the offset that it refers to, if that is in this section and known.
int32_t fitFragment(Fragment &fragment, int64_t address, std::optional<int64_t> target);

} // namespace omasm
