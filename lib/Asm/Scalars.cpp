#include "Asm/Scalars.h"

#include "Asm/Messages.h"
#include "Expr/Grammar.h"
#include "Expr/Messages.h"
#include "Lex/Numbers.h"
#include "Lower/Conversion.h"

namespace omasm {

/// ml also takes a number whose upper bits, of 32, are all ones.
static bool fits(const Value &value, unsigned size, unsigned wordSize) {
  if (size >= 8 || static_cast<uint64_t>(value.number) >> 8 * size == 0)
    return true;
  uint64_t bits = value.number;
  uint64_t upper = llvm::maxUIntN(8 * wordSize) & ~llvm::maxUIntN(8 * size);
  if (value.isWide && wordSize == 4)
    return llvm::isUIntN(8 * size, bits) || (size > 4 && llvm::isUIntN(8 * size, -bits));
  return llvm::isUIntN(8 * size, value.number < 0 ? -bits : bits) ||
         ((value.number > 0 || wordSize == 8) && upper &&
          (bits & ~llvm::maxUIntN(8 * size)) == upper);
}

void appendScalar(const Context &context, Chunk &out, const Type &type, const Value &value) {

  if (value.hasRegisters())
    fail(value.isRegister ? msg::invalidInitializer : msg::invalidRegisterUse);
  unsigned wordSize = context.wordSize();
  if (!fits(value, type.size, wordSize))
    fail(msg::initializerTooLarge);
  if (!value.label) {
    if (value.isWide && type.size > 8 && value.number < 0 && wordSize == 4)
      fail(msg::constantTooLarge);
    return out.appendInteger(value.number, type.size);
  }
  if (type.size < 4 && value.part != Value::Part::LowWord &&
      (value.label->type || value.label->isSegment))
    fail(msg::initializerTooLarge);
  if (type.size == 6 || type.size == 10) // a far pointer
    fail(msg::typeConflict);
  unsigned size = std::min(type.size, wordSize);
  out.addFixup(out.size(), relocationFor(value, size, context.options.target.machine),
               *value.label);
  out.appendInteger(value.number, size);
  out.appendZeros(type.size - size);
}

bool appendLiteral(Context &context, Chunk &out, const Type &type, Cursor &tokens) {
  Cursor number = tokens;
  bool isNegated = false;
  while (number->is('-') || number->is('+'))
    isNegated ^= number.take().is('-');
  if (number->is('.') && type.kind == Type::Kind::Real)
    throw Error{msg::realExpected, {}, number->text(), "a real starts with a digit"};
  bool isWide =
      number->is(TokenKind::WideInteger) || (number->is(TokenKind::Integer) && type.size > 8);
  if ((!number->is(TokenKind::Real) && !isWide) || !endsItem(number.peek()))
    return false;
  if (isWide && type.kind == Type::Kind::Real)
    failAt(number->text(), msg::realExpected);

  bool hasNoFormat =
      !isWide && number->text().contains('.') && llvm::is_contained({1U, 2U, 6U}, type.size);
  if (hasNoFormat)
    context.report({msg::realStoredAsZero, {}, number->text(), "is the point a comma?"});
  auto bits = hasNoFormat ? llvm::APInt::getZero(8 * type.size)
              : isWide    ? integerBits(*number, type.size)
                          : realBits(*number, type.size, isNegated);
  if (!bits)
    failAt(number->text(), msg::initializerTooLarge);
  if (isWide && isNegated)
    bits->negate();
  SmallVector<uint8_t, 64> bytes(type.size);
  llvm::StoreIntToMemory(*bits, bytes.data(), type.size);
  out.annotateNumber(out.size(), type.size);
  out.append(bytes);
  number.take();
  tokens = number;
  return true;
}

} // namespace omasm
