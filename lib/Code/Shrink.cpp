#include "Code/Shrink.h"

#include "Basic/Limits.h"

namespace omasm {
namespace {

/// The sizes of fragments, as a Fenwick tree: a change and a running total both take log time.
class Sizes {
public:
  explicit Sizes(ArrayRef<Fragment> fragments) : sums(fragments.size() + 1) {
    for (size_t node = 1; node < sums.size(); ++node) {
      sums[node] += widestSize(fragments[node - 1]);
      if (size_t parent = node + (node & -node); parent < sums.size())
        sums[parent] += sums[node];
    }
  }

  void add(size_t index, int64_t change) {
    for (size_t node = index + 1; node < sums.size(); node += node & -node)
      sums[node] += change;
  }

  /// The total from index `from` up to `to`, which is negative if that lies before it.
  int64_t between(size_t from, size_t to) const {
    int64_t total = 0;
    while (from != to) {
      size_t &node = to > from ? to : from;
      total += to > from ? sums[node] : -sums[node];
      node &= node - 1;
    }
    return total;
  }

private:
  static int64_t widestSize(const Fragment &fragment) {
    if (fragment.kind == Fragment::Kind::Origin)
      return fragment.size;
    return int64_t{fragment.leadingSize()} +
           (fragment.kind == Fragment::Kind::Branch  ? fragment.branchSize()
            : fragment.kind == Fragment::Kind::Align ? fragment.operand - 1
                                                     : 0);
  }

  std::vector<int64_t> sums;
};

bool fitsShort(const Fragment &branch, size_t index, const Sizes &sizes) {
  Place target = branch.target->place;
  int64_t distance = int64_t{target.bytes} + branch.operand - branch.position;
  if (target.fragments > index)
    return llvm::isInt<8>(distance + sizes.between(index + 1, target.fragments));
  return llvm::isInt<8>(distance + sizes.between(index, target.fragments) - branch.leadingSize() -
                        branch.shortSize());
}

} // namespace

void shrinkBranches(Section &section) {
  std::vector<uint32_t> candidates;
  for (auto [index, fragment] : llvm::enumerate(section.fragments)) {
    if (fragment.kind != Fragment::Kind::Branch || fragment.mustBeShort)
      continue;
    fragment.isShort = false;
    if (fragment.target->place.segment == &section)
      candidates.push_back(index);
  }
  if (candidates.empty())
    return;

  Sizes sizes(section.fragments);
  auto shrinks = [&](uint32_t index) {
    Fragment &branch = section.fragments[index];
    if (!fitsShort(branch, index, sizes))
      return false;
    sizes.add(index, branch.shortSize() - branch.branchSize());
    branch.isShort = true;
    return true;
  };
  // A chain of jumps that each let the next shrink takes one round, whichever way it runs.
  for (uint64_t effort = 0; effort < limits::layoutEffort; effort += candidates.size()) {
    size_t before = candidates.size();
    llvm::erase_if(candidates, shrinks);
    if (candidates.size() == before)
      break;
    std::reverse(candidates.begin(), candidates.end());
  }
}

} // namespace omasm
