#include "Lower/Printer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/NativeFormatting.h"
#include "llvm/Support/raw_ostream.h"

namespace omasm {

void Printer::number(int64_t number) {
  const uint64_t magnitude = llvm::AbsoluteValue(number);
  if (number < 0)
    out << '-';
  if (magnitude < std::min(radix, 10U)) {
    out << magnitude;
    return;
  }
  out << '0';
  llvm::write_hex(out, magnitude, llvm::HexPrintStyle::Upper);
  out << 'h';
}

void Printer::addend(int64_t number) {
  if (number > 0)
    out << '+';
  if (number != 0)
    this->number(number);
}

static StringRef partOf(const Value &value) {
  static constexpr std::array operators{"",         "low ",   "high ",     "seg ",
                                        "lowword ", "low32 ", "imagerel ", "sectionrel "};
  return operators[llvm::to_underlying(value.part)];
}

void Printer::sum(const Value &value) {
  if (value.isNumber())
    return number(value.number);
  llvm::ListSeparator plus("+");
  if (value.label)
    out << plus << partOf(value) << (value.label->name ? value.label->spelling() : "$");
  if (value.base)
    out << plus << spelling(value.base);
  if (value.index)
    out << plus << spelling(value.index);
  if (value.scale > 1)
    out << '*' << unsigned{value.scale};
  addend(value.number);
}

static StringRef castTo(unsigned size) {
  if (size == 10)
    return "tbyte ptr ";
  static constexpr std::array casts{"byte ptr ",    "word ptr ",    "dword ptr ",  "qword ptr ",
                                    "xmmword ptr ", "ymmword ptr ", "zmmword ptr "};
  return llvm::isPowerOf2_32(size) && size <= 64 ? casts[llvm::Log2_32(size)] : "";
}

void Printer::operand(const Operand &operand) {
  if (!operand.source.empty()) {
    out << castTo(operand.castSize) << (operand.isOffset ? "offset " : "")
        << textOf(operand.source);
    return addend(operand.addend);
  }
  Value value = operand.value;
  value.number += operand.addend;
  value.isOffset |= operand.isOffset;
  const bool isMemory = operand.castSize != 0 || value.isMemory();
  if (isMemory)
    out << castTo(operand.castSize != 0 ? operand.castSize : value.size());
  if (value.segment)
    out << spelling(value.segment) << ':';
  if (isMemory)
    out << '[';
  else if (value.isOffset && value.label && value.part <= Value::Part::LowDword)
    out << "offset ";
  sum(value);
  if (isMemory)
    out << ']';
}

void Printer::instruction(Mnemonic mnemonic, ArrayRef<Operand> operands) {
  constexpr size_t operandColumn = 7;
  const StringRef name = x86::spelling(mnemonic);
  out << name;
  if (!operands.empty())
    out.indent(operandColumn - std::min(name.size(), operandColumn - 1));
  llvm::ListSeparator comma;
  for (const Operand &next : operands) {
    out << comma;
    operand(next);
  }
}

} // namespace omasm
