// Where code and data go: to the end of the current section or, when a deferred statement is
// assembled again, into its own fragment.
#pragma once

#include "Code/Section.h"

#include <deque>

namespace omasm {

class Emitter {
public:
  explicit Emitter(Context &context) : context(context) {}

  /// In the order of their definition.
  std::deque<Section> sections;

  Section &addSection();
  Section &section() const {
    if (!context.segment)
      fail(msg::needsSegment);
    return static_cast<Section &>(*context.segment);
  }
  Chunk &chunk() const { return redone ? redone->chunk : section().chunk; }
  Place here() const;
  /// Makes a label that has no name and, as yet, no place.
  Label &newLabel();

  /// Emits a jump in the shortest form that will reach.
  void branch(const x86::BranchForms &forms, const Label &target, int32_t addend, bool mustBeShort);
  void nearBranch(const x86::BranchForms &forms, const Label &target, int32_t addend);
  void align(uint32_t alignment);
  /// Moves on, or back, to an offset from a label of the section.
  void origin(const Label &target, int32_t addend);

  /// Adds a fragment of a given size to the end of a section.
  static void addFragment(Section &section, Fragment fragment);
  /// Sends what is emitted to a deferred statement's fragment; or, given null, to sections again.
  void redo(DeferredStatement *deferred);
  bool isRedoing() const { return redone; }
  DeferredStatement *redoneStatement() const { return redone; }

private:
  void add(Fragment fragment);

  Context &context;
  DeferredStatement *redone = nullptr;
};

inline RelocationKind nearBranchKind(const x86::BranchForms &forms) {
  return forms.nearSize == 2 ? RelocationKind::Branch16 : RelocationKind::Branch32;
}

/// The size that IF and REPEAT see for a jump to a label that is yet to come, as in ml.
inline int32_t worstCaseSize(const x86::BranchForms &forms) {
  return forms.nearOpcode.empty() ? 3 : forms.nearOpcode.size() == 1 ? 11 : 9;
}

} // namespace omasm
