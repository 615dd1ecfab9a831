// Annotations are made in chunks, and move with their bytes when the fragments get their sizes.
#include "Code/Annotations.h"

namespace omasm {

std::vector<Annotation> annotationsOf(const Section &section) {
  std::vector<Annotation> placed;
  assert(section.shifts.size() == section.fragments.size() + 1);
  placed.reserve(section.chunk.annotations.size() + section.fragments.size());
  const auto add = [&](ArrayRef<Annotation> annotations, int64_t shift) {
    for (const Annotation &annotation : annotations)
      placed.emplace_back(annotation).offset += shift;
  };

  ArrayRef<Annotation> rest = section.chunk.annotations;
  for (const auto &[fragment, shift] : llvm::zip_first(section.fragments, section.shifts)) {
    const uint32_t position = fragment.position;
    const ArrayRef<Annotation> before =
        rest.take_while([&](const Annotation &next) { return next.offset < position; });
    add(before, shift);
    rest = rest.drop_front(before.size());
    if (fragment.deferred)
      add(fragment.deferred->chunk.annotations, position + shift);
    if (fragment.kind != Fragment::Kind::Branch)
      continue;
    const uint32_t start = position + shift + fragment.leadingSize();
    const uint32_t size = fragment.branchSize();
    const Place &target = fragment.target->place;
    const uint32_t destination = (target.segment ? target.offset() : 0) + fragment.operand;
    placed.push_back(
        {Annotation::Kind::Branch, start, size, destination, fragment.forms->mnemonic});
    if (fragment.forms->hasAddressSizePrefix)
      placed.push_back({Annotation::Kind::Prefix, start, 1,
                        static_cast<uint32_t>(x86::PrefixRole::AddressSize)});
    if (const uint32_t field = fragment.forms->nearSize; !fragment.isShort)
      placed.push_back({Annotation::Kind::Number, start + size - field, field});
  }
  add(rest, section.shifts.back());

  // An ORG may have gone back.
  if (!std::ranges::is_sorted(placed, {}, &Annotation::offset))
    std::ranges::sort(placed, {}, [](const Annotation &a) {
      return std::tuple(a.offset, -int64_t{a.size}, a.kind == Annotation::Kind::Number);
    });
  return placed;
}

} // namespace omasm
