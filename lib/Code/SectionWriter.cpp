#include "Code/SectionWriter.h"

#include "Code/Emitter.h"
#include "Code/Messages.h"
#include "Code/Padding.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

#include <tuple>
#include <utility>

namespace omasm {
namespace {

class SectionWriter {
public:
  SectionWriter(Context &context, Section &section, SymbolResolver &resolver)
      : context(context), section(section), resolver(resolver) {}

  Module::Section write() {
    chooseName();
    out.contents = section.contents;
    out.attributes = section.attributes();
    out.alignment = section.alignment;
    out.size = measure();
    out.className = section.className;
    out.mode = section.mode;
    out.combine = section.combine;
    out.paragraph = section.paragraph;
    if (section.mode == Mode::Bits16 && out.size > 0x10000)
      context.report(msg::segmentTooLarge, section.name);
    if (section.procedure)
      out.group = resolver.symbolOf(*section.procedure);
    if (section.mapsMemory() && out.size > limits::initializedSize)
      out.contents = Segment::Contents::Uninitialized; // a linker would ignore its bytes
    if (out.contents == Segment::Contents::Uninitialized)
      return std::move(out);
    if (out.size > limits::initializedSize)
      fail(msg::sectionTooLarge);
    out.bytes.resize(out.size);
    out.relocations.reserve(section.chunk.fixups.size());
    if (isSegmented)
      out.origin = out.size;
    ArrayRef<Fixup> fixups = section.chunk.fixups;
    uint32_t copied = 0;
    for (auto [fragment, shift] : llvm::zip_first(section.fragments, section.shifts)) {
      copy(section.chunk, copied, fragment.position, shift, fixups);
      writeFragment(fragment, int64_t{fragment.position} + shift);
      copied = fragment.position;
    }
    copy(section.chunk, copied, section.chunk.size(), section.shifts.back(), fixups);
    if (!runs.empty())
      dropOverwritten();
    if (isSegmented)
      findGaps();
    std::ignore = std::exchange(section.chunk, {}); // an assignment would keep its memory
    return std::move(out);
  }

private:
  /// The bytes from one ORG to the next.
  struct Run {
    int64_t from;
    int64_t to;
    size_t relocationsEnd;
    size_t writtenEnd;
  };

  void chooseName() {
    if (isSegmented) {
      out.name = context.settings.caseMap == CaseMap::None ? section.name
                                                           : StringRef(section.name).upper();
    } else if (!section.alias.empty()) {
      out.name = section.alias;
    } else if (section.standard != StandardSection::None) {
      out.standard = section.standard;
      out.name = StringRef(section.name).substr(section.name.find('$'));
    } else {
      out.name = section.name;
    }
  }

  void endRun(int64_t end) {
    runs.push_back({runStart, end, out.relocations.size(), written.size()});
  }

  /// A linker must not add an address to bytes that have taken the place of its field.
  void dropOverwritten() {
    endRun(int64_t{section.chunk.size()} + section.shifts.back());
    llvm::BitVector isOverwritten(out.size);
    SmallVector<size_t> kept;
    for (size_t index : llvm::reverse(llvm::seq(runs.size()))) {
      const Run &run = runs[index];
      size_t first = index ? runs[index - 1].relocationsEnd : 0;
      for (const auto &relocation : llvm::reverse(
               ArrayRef(out.relocations).take_front(run.relocationsEnd).drop_front(first))) {
        uint32_t end = relocation.offset + fieldSize(relocation.kind);
        if (isOverwritten.find_first_in(relocation.offset, end) < 0)
          kept.push_back(&relocation - out.relocations.data());
        else if (isOverwritten.find_first_unset_in(relocation.offset, end) >= 0)
          fail(msg::addressCut, section.name + "+0" + llvm::utohexstr(relocation.offset) + "h");
      }
      if (!isSegmented && run.from < run.to)
        isOverwritten.set(run.from, run.to);
      for (size_t part = index ? runs[index - 1].writtenEnd : 0; part != run.writtenEnd; ++part)
        isOverwritten.set(written[part].begin, written[part].end);
    }
    for (auto [to, from] : llvm::enumerate(llvm::reverse(kept))) {
      out.relocations[to] = out.relocations[from];
      if (isSegmented)
        out.frames[to] = out.frames[from];
    }
    out.relocations.resize(kept.size());
    out.frames.resize(isSegmented ? kept.size() : 0);
  }

  void findGaps() {
    llvm::BitVector isWritten(out.size);
    for (const auto [begin, end] : written)
      isWritten.set(begin, end);
    for (int begin = isWritten.find_first_unset(); begin >= 0;) {
      const int end = isWritten.find_next(begin);
      out.gaps.push_back({static_cast<uint32_t>(begin), end < 0 ? out.size : end});
      begin = end < 0 ? end : isWritten.find_next_unset(end);
    }
  }

  void noteWritten(uint32_t begin, uint32_t end) {
    out.origin = std::min(out.origin, begin);
    written.push_back({begin, end});
  }

  /// A gap leaves what is there, as an ORG may have gone back over it.
  void copyAroundGaps(const Chunk &chunk, uint32_t from, uint32_t to, int64_t shift) {
    if (from < to)
      out.origin = std::min<uint32_t>(out.origin, from + shift);
    const auto *gap =
        llvm::partition_point(chunk.gaps, [&](Module::Range r) { return r.end <= from; });
    for (; from < to; ++gap) {
      const bool isLast = gap == chunk.gaps.end();
      if (const uint32_t end = isLast ? to : std::min(to, gap->begin); from < end) {
        copyBytes(chunk, from, end, shift);
        noteWritten(from + shift, end + shift);
      }
      if (isLast)
        return;
      from = gap->end;
    }
  }

  void copyBytes(const Chunk &chunk, uint32_t from, uint32_t to, int64_t shift) {
    if (!runs.empty() && from < to) // a chunk leaves out its last zeros
      std::memset(&out.bytes[from + shift], 0, to - from);
    if (size_t stored = std::min<size_t>(to, chunk.bytes.size()); from < stored)
      std::memcpy(&out.bytes[from + shift], &chunk.bytes[from], stored - from);
  }

  /// The end of the last byte. An ORG that nothing follows adds none, except in a segmented format.
  uint32_t measure() const {
    int64_t size = 0;
    const auto reach = [&](int64_t end) {
      size = std::max<int64_t>(size, section.mapsMemory() ? static_cast<uint32_t>(end) : end);
    };
    uint32_t previous = 0;
    for (auto [fragment, shift] : llvm::zip_first(section.fragments, section.shifts)) {
      bool isOrigin = fragment.kind == Fragment::Kind::Origin;
      if (isSegmented)
        reach(int64_t{fragment.position} + shift + fragment.size);
      if (fragment.position != previous || (!isOrigin && fragment.size))
        reach(int64_t{fragment.position} + shift + (isOrigin ? 0 : fragment.size));
      previous = fragment.position;
    }
    if (section.chunk.size() != previous)
      reach(int64_t{section.chunk.size()} + section.shifts.back());
    return size;
  }

  /// Copies a part of a chunk to `shift` bytes further on, and takes its fixups.
  void copy(const Chunk &chunk, uint32_t from, uint32_t to, int64_t shift,
            ArrayRef<Fixup> &fixups) {
    if (from + shift < 0)
      fail(msg::badOrigin);
    if (isSegmented) [[unlikely]]
      copyAroundGaps(chunk, from, to, shift);
    else
      copyBytes(chunk, from, to, shift);
    for (; !fixups.empty() && fixups.front().offset < to; fixups = fixups.drop_front())
      relocate(fixups.front(), fixups.front().offset + shift);
  }

  void copy(const Chunk &chunk, int64_t address) {
    ArrayRef<Fixup> fixups = chunk.fixups;
    copy(chunk, 0, chunk.size(), address, fixups);
  }

  void writeFragment(const Fragment &fragment, int64_t address) {
    int64_t end = address + fragment.size;
    if (fragment.leadingSize())
      copy(fragment.deferred->chunk, address);
    address += fragment.leadingSize();
    if (fragment.kind == Fragment::Kind::Align) {
      Chunk padding;
      // As in ml, data is padded with a gap after a gap.
      padding.notesGaps = isSegmented && (written.empty() || written.back().end != address);
      appendPadding(padding, end - address, section);
      copy(padding, address);
    } else if (fragment.kind == Fragment::Kind::Branch) {
      writeBranch(fragment, address, end);
    } else if (fragment.kind == Fragment::Kind::Origin) {
      endRun(address);
      runStart = end;
    }
  }

  void writeBranch(const Fragment &branch, int64_t address, int64_t end) {
    llvm::copy(branch.isShort ? branch.forms->shortOpcode : branch.forms->nearOpcode,
               &out.bytes[address]);
    if (isSegmented) [[unlikely]]
      noteWritten(address, end);
    if (!branch.isShort)
      return relocateBranch(branch, nearBranchKind(*branch.forms), end);
    Place target = branch.target->place;
    if (target.segment != &section && isSegmented)
      return relocateBranch(branch, RelocationKind::Branch8, end);
    if (target.segment != &section)
      return context.diagnostics.report({msg::jumpTooFar, "in another section"}, branch.location);
    int64_t distance = target.offset() + branch.operand - end;
    out.bytes[end - 1] = distance;
    if (int64_t excess = distance < 0 ? -128 - distance : distance - 127; excess > 0)
      context.diagnostics.report({msg::jumpTooFar, "by " + std::to_string(excess) + " byte(s)"},
                                 branch.location);
  }

  void relocateBranch(const Fragment &branch, RelocationKind kind, int64_t end) {
    const int64_t field = end - fieldSize(kind);
    store(field, fieldSize(kind), branch.operand);
    relocate({branch.target, 0, kind}, field);
  }

  void store(int64_t address, unsigned size, uint64_t value) {
    for (unsigned byte = 0; byte < size; ++byte)
      out.bytes[address + byte] = value >> 8 * byte;
  }

  /// A distance within the section needs no linker. But the linker must see each place that takes
  /// a function's address: it lists those functions as valid targets of indirect calls, and under
  /// incremental linking it puts a thunk's address there.
  bool isResolvedHere(const Fixup &fixup) const {
    if (fixup.label->place.segment != &section)
      return false;
    return fixup.kind == RelocationKind::Branch32 || fixup.kind == RelocationKind::Branch16 ||
           (isRelative(fixup.kind) && !resolver.isFunction(*fixup.label));
  }

  /// The fixup's field, at `address`, holds the addend.
  void relocate(const Fixup &fixup, int64_t address) {
    using namespace llvm::support::endian;
    const unsigned size = fieldSize(fixup.kind);
    assert(address >= 0 && address + size <= out.size && "a field lies within its section");
    uint8_t *field = &out.bytes[address];
    std::array<uint8_t, 8> widened{};
    std::copy_n(field, size, widened.begin());
    const int64_t addend = llvm::SignExtend64(read64le(widened.data()), 8 * size);
    if (isResolvedHere(fixup))
      return store(address, size, addend + fixup.label->place.offset() - (address + size));

    std::fill_n(field, size, 0);
    if (isSegmented) [[unlikely]]
      out.frames.push_back(resolver.frameOf(fixup));
    const auto [symbol, offset] = resolver.referenceTo(*fixup.label);
    out.relocations.push_back(
        Module::Relocation{static_cast<int64_t>(static_cast<uint64_t>(addend) + offset),
                           static_cast<uint32_t>(address), symbol, fixup.kind});
  }

  Context &context;
  Section &section;
  SymbolResolver &resolver;
  const bool isSegmented = context.options.target.isSegmented();
  Module::Section out;
  std::vector<Module::Range> written; // in the order of the source; only in segmented formats
  std::vector<Run> runs;
  int64_t runStart = 0;
};

} // namespace

Module::Section writeSection(Context &context, Section &section, SymbolResolver &resolver) {
  return SectionWriter(context, section, resolver).write();
}

} // namespace omasm
