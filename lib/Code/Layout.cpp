
#include "Code/Layout.h"

#include "Code/Messages.h"
#include "Code/Shrink.h"

namespace omasm {

int32_t fitFragment(Fragment &fragment, int64_t address, std::optional<int64_t> target) {
  switch (fragment.kind) {
  case Fragment::Kind::Plain:
    return 0;
  case Fragment::Kind::Align:
    assert(llvm::isPowerOf2_32(fragment.operand));
    return static_cast<int32_t>(-address & (fragment.operand - 1));
  case Fragment::Kind::Origin:
    assert(target && "an ORG refers to its own section");
    return static_cast<int32_t>(*target - address);
  case Fragment::Kind::Branch:
    fragment.isShort = fragment.mustBeShort ||
                       (target && llvm::isInt<8>(*target - address - fragment.shortSize()));
    return fragment.branchSize();
  }
  return 0;
}

namespace {

class Layout {
public:
  explicit Layout(DeferredStatements &deferred) : deferred(deferred) {}

  /// Gives each fragment of a section the size that fits the others. Tells whether any changed.
  bool sweep(Section &section) {
    assert(section.shifts.size() == section.fragments.size() + 1);
    bool changed = false;
    int64_t shift = 0;
    deferred.effort += 1 + section.fragments.size();
    for (auto [index, fragment] : llvm::enumerate(section.fragments)) {
      int64_t moved = shift - section.shifts[index];
      section.shifts[index] = static_cast<int32_t>(shift);
      int32_t size = fragment.size;
      DeferredStatement *statement = fragment.deferred;
      bool hasBytes = true;
      if (statement && !statement->isSettled)
        hasBytes = deferred.redo(*statement, /*isFinal=*/false);
      if (hasBytes)
        size = measure(section, index, moved);
      if (size != fragment.size && statement)
        lastResized = statement;
      changed |= size != fragment.size;
      fragment.size = size;
      shift += size;
      if (std::abs(shift) + section.chunk.size() > limits::size && !section.mapsMemory())
        fail(msg::sectionTooLarge);
    }
    section.shifts.back() = static_cast<int32_t>(shift);
    return changed;
  }

  /// Ends the back and forth that a jump and an ALIGN can get into.
  bool onlyGrows = false;
  const DeferredStatement *lastResized = nullptr;

private:
  /// As in ml, a jump forward no longer shrinks here, but a jump back does. `moved` is how far this
  /// sweep has moved the fragment, and so will move what follows it.
  int32_t measure(Section &section, size_t index, int64_t moved) const {
    Fragment &fragment = section.fragments[index];
    auto leading = static_cast<int32_t>(fragment.leadingSize());
    int64_t address = int64_t{fragment.position} + section.shifts[index] + leading;
    std::optional<int64_t> target;
    if (fragment.target && fragment.target->place.segment == &section) {
      target = fragment.target->place.offset() + fragment.operand;
      bool isForward = fragment.target->place.fragments > index;
      if (fragment.kind == Fragment::Kind::Branch && (isForward || onlyGrows) && !fragment.isShort)
        target.reset();
      else if (fragment.kind == Fragment::Kind::Branch && isForward)
        *target += moved + leading + fragment.shortSize() - fragment.size;
    }
    return leading + fitFragment(fragment, address, target);
  }

  DeferredStatements &deferred;
};

/// Works out the padding that goes with the jumps as they are.
void placeFragments(Section &section) {
  for (auto [index, fragment] : llvm::enumerate(section.fragments)) {
    int64_t address = int64_t{fragment.position} + section.shifts[index];
    auto leading = static_cast<int32_t>(fragment.leadingSize());
    if (fragment.kind == Fragment::Kind::Branch)
      fragment.size = leading + fragment.branchSize();
    else if (fragment.kind != Fragment::Kind::Origin)
      fragment.size = leading + fitFragment(fragment, address + leading, std::nullopt);
    section.shifts[index + 1] =
        static_cast<int32_t>(int64_t{section.shifts[index]} + fragment.size);
  }
}

} // namespace

/// Jumps are first relaxed on their own. Then each round runs the unsettled statements again and
/// fits every fragment, until one changes nothing. In the second half of the rounds that a source
/// is allowed, jumps only grow.
void settleLayout(Context &context, Emitter &emitter, DeferredStatements &deferred) {
  deferred.resolve();
  Layout layout(deferred);
  for (Section &section : emitter.sections) {
    shrinkBranches(section);
    placeFragments(section);
  }
  for (unsigned round = 0; !context.diagnostics.failed(); ++round) {
    deferred.hasChanged = false;
    bool changed = layout.sweep(deferred.outside);
    for (Section &section : emitter.sections)
      changed |= layout.sweep(section);
    if (!changed && !deferred.hasChanged)
      return deferred.finish();
    // However large a source is, it gets the few rounds that any needs.
    constexpr unsigned leastRounds = 8;
    auto hasUsed = [&](unsigned halves) {
      return round >= limits::layoutRounds / 2 * halves ||
             (round >= leastRounds / 2 * halves &&
              deferred.effort > limits::layoutEffort / 2 * halves);
    };
    layout.onlyGrows = hasUsed(1);
    if (hasUsed(2)) {
      if (layout.lastResized)
        context.origin = layout.lastResized->captured.origin;
      fail(msg::unsettledLayout);
    }
  }
}

} // namespace omasm
