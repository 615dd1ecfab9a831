#include "Code/Emitter.h"

#include "Code/Messages.h"

namespace omasm {

Section &Emitter::addSection() {
  context.budget.keep(4096); // the writer needs most of it
  Section &added = sections.emplace_back();
  added.index = sections.size() - 1;
  added.mode = nativeMode(context.options.target.machine);
  added.chunk.isListed = context.options.listing.enabled;
  added.chunk.notesGaps = context.options.target.isSegmented();
  added.start = &newLabel();
  added.start->place = {&added};
  return added;
}

Place Emitter::here() const {
  if (redone) {
    uint32_t position = redone->section->fragments[redone->fragment].position;
    return {redone->section, redone->fragment, static_cast<int32_t>(position + chunk().size())};
  }
  Section &current = section();
  return {&current, static_cast<uint32_t>(current.fragments.size()),
          static_cast<int32_t>(current.chunk.size())};
}

Label &Emitter::newLabel() {
  Label &label = *context.arena.make<Label>(nullptr);
  label.type = context.builtinType(Keyword::Near);
  return label;
}

void Emitter::redo(DeferredStatement *deferred) {
  redone = deferred;
  if (!deferred)
    return;
  context.segment = deferred->section;
  deferred->chunk.truncate({});
}

void Emitter::addFragment(Section &section, Fragment fragment) {
  if (section.fragments.size() == limits::references)
    fail(msg::tooManyReferences);
  int64_t shift = int64_t{section.shifts.back()} + fragment.size;
  if (shift + section.chunk.size() > limits::size && !section.mapsMemory())
    fail(msg::sectionTooLarge);
  fragment.position = section.chunk.size();
  section.fragments.push_back(fragment);
  section.shifts.push_back(static_cast<int32_t>(shift));
}

void Emitter::add(Fragment fragment) {
  if (redone) { // the layout decides its size
    Fragment &own = redone->section->fragments[redone->fragment];
    fragment.position = own.position;
    fragment.size = own.size;
    fragment.isShort = fragment.mustBeShort || (own.kind == fragment.kind && own.isShort);
    fragment.deferred = redone;
    own = fragment;
    return;
  }
  // Until the layout is settled, what is not known counts at ml's worst case.
  Section &current = section();
  std::optional<int64_t> target;
  if (fragment.target && fragment.target->place.segment == &current)
    target = fragment.target->place.offset() + fragment.operand;
  if (fragment.kind == Fragment::Kind::Align)
    fragment.size = fragment.operand - 1;
  else if (fragment.kind == Fragment::Kind::Branch && !target)
    fragment.size = worstCaseSize(*fragment.forms);
  else
    fragment.size = fitFragment(fragment, here().offset(), target);
  context.budget.keep(sizeof fragment +
                      (fragment.kind == Fragment::Kind::Align ? fragment.size : 0));
  addFragment(current, fragment);
}

void Emitter::branch(const x86::BranchForms &forms, const Label &target, int32_t addend,
                     bool mustBeShort) {
  mustBeShort |= forms.nearOpcode.empty();
  bool isElsewhere =
      target.isDefined() ? target.place.segment != &section() : target.linkage == Linkage::External;
  if (context.options.functionSections && !forms.nearOpcode.empty()) [[unlikely]] {
    // As in ml, a jump to a name that other procedures can see is near, even within its own.
    isElsewhere |= section().procedure && target.name && !target.isScoped && !mustBeShort;
    if (isElsewhere && mustBeShort) {
      context.report(msg::shortIgnored, target.spelling());
      mustBeShort = false;
    }
  }
  if (forms.shortOpcode.empty() || (isElsewhere && !mustBeShort))
    return nearBranch(forms, target, addend);
  add({.kind = Fragment::Kind::Branch,
       .isShort = mustBeShort,
       .mustBeShort = mustBeShort,
       .operand = addend,
       .target = &target,
       .forms = &forms,
       .location = mustBeShort ? context.sources.keep(context.origin.location) : Location{}});
}

void Emitter::nearBranch(const x86::BranchForms &forms, const Label &target, int32_t addend) {
  Chunk &out = chunk();
  out.append(forms.nearOpcode);
  out.addFixup(out.size(), nearBranchKind(forms), target);
  out.appendInteger(addend, forms.nearSize);
}

void Emitter::align(uint32_t alignment) {
  add({.kind = Fragment::Kind::Align, .operand = static_cast<int32_t>(alignment)});
}

void Emitter::origin(const Label &target, int32_t addend) {
  if (target.place.segment != &section() ||
      (target.place.offset() + addend < 0 && !section().mapsMemory()))
    fail(msg::badOrigin);
  add({.kind = Fragment::Kind::Origin, .operand = addend, .target = &target});
}

} // namespace omasm
