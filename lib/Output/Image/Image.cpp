#include "Output/Image/Image.h"

#include "Output/Image/ImageLayout.h"
#include "Output/Image/Program.h"
#include "Output/Messages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/EndianStream.h"

namespace omasm {
namespace {

/// The header is that of Microsoft's linker, byte for byte.
void writeMz(const Program &program, Diagnostics &diagnostics, llvm::raw_ostream &out) {
  constexpr uint32_t addressSpace = 1 << 20;
  constexpr uint32_t pageSize = 512;
  constexpr uint32_t tableOffset = 0x1E;
  if (program.size > addressSpace - paragraphSize)
    fail(msg::imageTooLarge, "a DOS program has less than 1 MiB");
  if (!llvm::isUInt<16>(program.segmentWords.size()))
    fail(msg::imageTooLarge, "a DOS program has at most 65,535 segment addresses");
  if (!program.stackTop)
    diagnostics.report({msg::noStack});

  const uint32_t tableEnd = tableOffset + (sizeof(FarAddress) * program.segmentWords.size());
  const uint32_t headerSize = llvm::alignTo(tableEnd, pageSize);
  const uint32_t loadedSize = program.bytes.empty() ? 0 : program.origin + program.bytes.size();
  const uint32_t fileSize = headerSize + loadedSize;
  const FarAddress entry = program.entry.value_or(FarAddress());
  const FarAddress stack = program.stackTop.value_or(FarAddress());
  const auto word = [&out](uint16_t value) {
    llvm::support::endian::write(out, value, llvm::endianness::little);
  };
  out << "MZ";
  word(fileSize % pageSize);
  word(llvm::divideCeil(fileSize, pageSize));
  word(program.segmentWords.size());
  word(headerSize / paragraphSize);
  word(llvm::divideCeil(program.size - loadedSize, paragraphSize)); // the least memory to add
  word(UINT16_MAX);                                                 // and the most
  word(stack.segment);
  word(stack.offset);
  word(0); // a checksum, which DOS ignores
  word(entry.offset);
  word(entry.segment);
  word(tableOffset);
  word(0); // it is no overlay
  word(1);
  for (const Program::SegmentWord &segmentWord : program.segmentWords) {
    word(segmentWord.address.offset);
    word(segmentWord.address.segment);
  }
  out.write_zeros(fileSize - tableEnd - program.bytes.size());
  out << llvm::toStringRef(program.bytes);
}

/// DOS loads the file at offset 100h, after the program segment prefix, and starts it there. Other
/// origins serve device drivers and boot sectors.
ArrayRef<uint8_t> comBytes(const Program &program, Diagnostics &diagnostics) {
  constexpr uint32_t prefixSize = 0x100;
  const ArrayRef<uint8_t> bytes = program.bytes;
  if (program.origin + bytes.size() > 0x10000)
    fail(msg::imageTooLarge, "a .com program has at most 64 KiB");
  const uint64_t start = program.entry
                             ? (program.entry->segment * paragraphSize) + program.entry->offset
                             : program.origin;
  if (start == prefixSize && program.origin <= start) // what lies below only names the prefix
    return bytes.drop_front(std::min<size_t>(start - program.origin, bytes.size()));
  if (start != program.origin)
    throw Error{msg::startIsNotFirst, {}, {}, "put ORG 100h just before the label that END names"};
  diagnostics.report({msg::comOrigin});
  return bytes;
}

/// A few instructions mean the same in both widths, but flat addresses never do.
void checkStartMode(const Module &module, Diagnostics &diagnostics) {
  const auto startsWith32Bits = [&] {
    if (module.entry && module.symbols[*module.entry].isDefined())
      return module.sections[module.symbols[*module.entry].index].mode != Mode::Bits16;
    return !module.sections.empty() &&
           llvm::none_of(module.sections, [](const Module::Section &section) {
             return section.mode == Mode::Bits16;
           });
  };
  if (!startsWith32Bits())
    return;
  if (llvm::any_of(module.groups, std::mem_fn(&Module::Group::isFlat)))
    throw Error{
        msg::startIsFlat, {}, {}, "start in a USE16 segment, or write the bytes alone with -bin"};
  diagnostics.report({msg::startHas32Bits});
}

} // namespace

void writeImage(Module &module, Diagnostics &diagnostics, llvm::raw_ostream &out) {
  const Program program = linkAlone(module);
  const ObjectFormat format = module.target.format;
  if (format != ObjectFormat::Binary)
    checkStartMode(module, diagnostics);
  if (format == ObjectFormat::Mz && !module.entry)
    diagnostics.report({msg::noStartAddress});
  if (format == ObjectFormat::Mz)
    return writeMz(program, diagnostics, out);
  if (!program.segmentWords.empty())
    throw Error{msg::needsLoader,
                describePlace(module, program.segmentWords.front().place),
                {},
                "take the segment from CS, or make an .exe with -mz"};
  out << llvm::toStringRef(format == ObjectFormat::Com ? comBytes(program, diagnostics)
                                                       : ArrayRef(program.bytes));
}

} // namespace omasm
