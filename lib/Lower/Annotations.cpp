#include "Lower/Annotations.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/NativeFormatting.h"
#include "llvm/Support/raw_ostream.h"

namespace omasm {

void annotateFields(Chunk &chunk, const x86::Encoding &encoding,
                    const x86::EncodingLayout &layout) {
  const uint32_t start = chunk.size() - encoding.size;
  for (const auto [index, role] : llvm::enumerate(layout.prefixes)) {
    const uint32_t offset = start + layout.prefixOffset + index;
    chunk.annotate({Annotation::Kind::Prefix, offset, 1, static_cast<uint32_t>(role)});
  }
  chunk.annotateNumber(start + layout.displacementOffset, layout.displacementSize);
  chunk.annotateNumber(chunk.size() - encoding.immediateSize,
                       llvm::bit_floor(encoding.immediateSize));
}

static void describeNumber(int64_t number, bool isFirst, llvm::raw_ostream &out) {
  const uint64_t magnitude = llvm::AbsoluteValue(number);
  out << (number < 0 ? "-" : isFirst ? "" : "+") << (magnitude < 10 ? "" : "0");
  llvm::write_hex(out, magnitude, llvm::HexPrintStyle::Upper);
  out << (magnitude < 10 ? "" : "h");
}

static void describeOperand(const Value &value, llvm::raw_ostream &out) {
  if (value.isRegister) {
    out << spelling(value.base);
    return;
  }
  static constexpr std::array sizes{"byte ptr ", "word ptr ", "dword ptr ", "qword ptr "};
  if (value.isMemory() && llvm::isPowerOf2_32(value.size()) && value.size() <= 8)
    out << sizes[llvm::Log2_32(value.size())];
  if (value.segment)
    out << spelling(value.segment) << ':';
  out << (value.isMemory() ? "[" : value.isOffset && value.label ? "offset " : "");
  llvm::ListSeparator plus("+");
  if (value.label)
    out << plus << (value.label->name ? value.label->spelling() : "$");
  if (value.base)
    out << plus << spelling(value.base);
  if (value.index)
    out << plus << spelling(value.index);
  if (value.scale > 1)
    out << '*' << unsigned{value.scale};
  if (value.number != 0 || value.isNumber())
    describeNumber(value.number, value.isNumber(), out);
  out << (value.isMemory() ? "]" : "");
}

void describeInstruction(x86::Mnemonic mnemonic, ArrayRef<Value> operands, llvm::raw_ostream &out) {
  constexpr size_t operandColumn = 7;
  const StringRef name = x86::spelling(mnemonic);
  out << name;
  if (!operands.empty())
    out.indent(operandColumn - std::min(name.size(), operandColumn - 1));
  llvm::ListSeparator comma;
  for (const Value &operand : operands)
    describeOperand(operand, out << comma);
}

} // namespace omasm
