#include "Code/SectionWriter.h"

#include "Code/Emitter.h"
#include "Code/Messages.h"
#include "Code/Padding.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/COFF.h"

namespace omasm {
namespace {

uint32_t characteristicsOf(const Segment &segment) {
  using namespace llvm::COFF;
  constexpr uint32_t access = IMAGE_SCN_MEM_READ | IMAGE_SCN_MEM_WRITE | IMAGE_SCN_MEM_EXECUTE;
  uint32_t flags = segment.characteristics;
  if (flags & IMAGE_SCN_LNK_INFO)
    return flags;
  bool isCode = segment.contents == Segment::Contents::Code;
  if (!(flags & access))
    flags |= IMAGE_SCN_MEM_READ | (isCode ? IMAGE_SCN_MEM_EXECUTE : IMAGE_SCN_MEM_WRITE);
  if (segment.isReadOnly)
    flags &= ~IMAGE_SCN_MEM_WRITE;
  return flags | (isCode                                        ? IMAGE_SCN_CNT_CODE
                  : segment.contents == Segment::Contents::Data ? IMAGE_SCN_CNT_INITIALIZED_DATA
                                                                : IMAGE_SCN_CNT_UNINITIALIZED_DATA);
}

unsigned widthOf(RelocationKind kind) {
  return kind == RelocationKind::Address16 ? 2 : kind == RelocationKind::Address64 ? 8 : 4;
}

class SectionWriter {
public:
  SectionWriter(Context &context, Section &section, ExternalIndex externalIndex)
      : context(context), section(section), externalIndex(externalIndex) {}

  Module::Section write() {
    out = {section.sectionName, characteristicsOf(section), section.alignment, measure()};
    if (section.chunk.isUninitialized)
      return std::move(out);
    if (out.size > limits::initializedSize)
      fail(msg::sectionTooLarge);
    out.bytes.resize(out.size);
    out.relocations.reserve(section.chunk.fixups.size());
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
    section.chunk = {};
    return std::move(out);
  }

private:
  /// The bytes from one ORG to the next.
  struct Run {
    int64_t from;
    int64_t to;
    size_t relocationsEnd;
  };

  /// A linker must not add an address to bytes that have taken the place of its field.
  void dropOverwritten() {
    runs.push_back(
        {runStart, int64_t{section.chunk.size()} + section.shifts.back(), out.relocations.size()});
    llvm::BitVector isOverwritten(out.size);
    std::vector<Module::Relocation> kept;
    for (size_t index = runs.size(); index--;) {
      const Run &run = runs[index];
      size_t first = index ? runs[index - 1].relocationsEnd : 0;
      for (const auto &relocation : llvm::reverse(
               ArrayRef(out.relocations).take_front(run.relocationsEnd).drop_front(first))) {
        uint32_t end = relocation.offset + widthOf(relocation.kind);
        if (isOverwritten.find_first_in(relocation.offset, end) < 0)
          kept.push_back(relocation);
        else if (isOverwritten.find_first_unset_in(relocation.offset, end) >= 0)
          fail(msg::addressCut, section.name + "+0" + llvm::utohexstr(relocation.offset) + "h");
      }
      if (run.from < run.to)
        isOverwritten.set(run.from, run.to);
    }
    out.relocations.assign(kept.rbegin(), kept.rend());
  }

  /// The end of the last byte. An ORG that nothing follows adds none.
  uint32_t measure() const {
    int64_t size = 0;
    uint32_t previous = 0;
    for (auto [fragment, shift] : llvm::zip_first(section.fragments, section.shifts)) {
      bool isOrigin = fragment.kind == Fragment::Kind::Origin;
      if (fragment.position != previous || (!isOrigin && fragment.size))
        size = std::max(size, int64_t{fragment.position} + shift + (isOrigin ? 0 : fragment.size));
      previous = fragment.position;
    }
    if (section.chunk.size() != previous)
      size = std::max(size, int64_t{section.chunk.size()} + section.shifts.back());
    return size;
  }

  /// Copies a part of a chunk to `shift` bytes further on, and takes its fixups.
  void copy(const Chunk &chunk, uint32_t from, uint32_t to, int64_t shift,
            ArrayRef<Fixup> &fixups) {
    if (from + shift < 0)
      fail(msg::badOrigin);
    if (!runs.empty() && from < to) // a chunk leaves out its last zeros
      std::memset(&out.bytes[from + shift], 0, to - from);
    if (size_t stored = std::min<size_t>(to, chunk.bytes.size()); from < stored)
      std::memcpy(&out.bytes[from + shift], &chunk.bytes[from], stored - from);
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
      appendPadding(padding, end - address, section);
      copy(padding, address);
    } else if (fragment.kind == Fragment::Kind::Branch) {
      writeBranch(fragment, address, end);
    } else if (fragment.kind == Fragment::Kind::Origin) {
      runs.push_back({std::exchange(runStart, end), address, out.relocations.size()});
    }
  }

  void writeBranch(const Fragment &branch, int64_t address, int64_t end) {
    llvm::copy(branch.isShort ? branch.forms->shortOpcode : branch.forms->nearOpcode,
               &out.bytes[address]);
    if (!branch.isShort) {
      llvm::support::endian::write32le(&out.bytes[end - 4], branch.operand);
      return relocate({branch.target, 0, RelocationKind::Relative32}, end - 4);
    }
    Place target = branch.target->place;
    if (target.segment != &section)
      return context.diagnostics.report({msg::jumpTooFar, "in another section"}, branch.location);
    int64_t distance = target.offset() + branch.operand - end;
    out.bytes[end - 1] = distance;
    if (int64_t excess = distance < 0 ? -128 - distance : distance - 127; excess > 0)
      context.diagnostics.report({msg::jumpTooFar, "by " + std::to_string(excess) + " byte(s)"},
                                 branch.location);
  }

  int64_t addendAt(uint32_t offset, RelocationKind kind) const {
    uint64_t field = 0;
    std::memcpy(&field, &out.bytes[offset], widthOf(kind));
    return llvm::SignExtend64(field, 8 * widthOf(kind));
  }

  void relocate(const Fixup &fixup, int64_t address) {
    auto offset = static_cast<uint32_t>(address);
    Place target = fixup.label->place;
    if (fixup.kind != RelocationKind::Relative32 || target.segment != &section) {
      out.relocations.push_back(
          {addendAt(offset, fixup.kind), offset, externalIndex(*fixup.label), fixup.kind, false});
      return;
    }
    using namespace llvm::support::endian;
    uint8_t *field = &out.bytes[offset];
    write32le(field, read32le(field) + target.offset() - (address + 4));
  }

  Context &context;
  Section &section;
  ExternalIndex externalIndex;
  Module::Section out;
  std::vector<Run> runs;
  int64_t runStart = 0;
};

} // namespace

Module::Section writeSection(Context &context, Section &section, ExternalIndex externalIndex) {
  return SectionWriter(context, section, externalIndex).write();
}

} // namespace omasm
