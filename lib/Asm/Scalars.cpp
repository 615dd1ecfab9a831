#include "Asm/Scalars.h"

#include "Asm/Messages.h"
#include "Expr/Arithmetic.h"
#include "Expr/Grammar.h"
#include "Expr/Messages.h"
#include "Lex/Characters.h"
#include "Lex/Numbers.h"
#include "Lex/Reals.h"
#include "Lower/Conversion.h"
#include "Lower/Reach.h"

namespace omasm {

/// A number fits if its magnitude does, or if the rest of its 32 or 64 bits are all ones, as NOT
/// leaves them. Of a computed DWORD, ml64 looks at nothing but the low half.
static bool fits(Integer number, unsigned size, Machine machine) {
  const uint64_t magnitude = number.magnitude();
  if (size >= 8 || llvm::isUIntN(8 * size, magnitude) || (size == 4 && machine == Machine::X64))
    return true;
  const uint32_t high = llvm::Hi_32(magnitude);
  if (high != 0 && high != UINT32_MAX)
    return false;
  const auto low = static_cast<int32_t>(magnitude);
  if (size >= 4)
    return size == 4 || low < 0;
  const bool takesWholeRange =
      number.isNegative || (size == 1 && (high != 0 || machine == Machine::X86));
  return low < 0 && llvm::isIntN(8 * size + takesWholeRange, low);
}

/// A label in a field that has room for more than its offset makes a far pointer.
static void appendFramedAddress(Context &context, Chunk &out, unsigned size, const Value &value) {
  const Label &label = *value.label;
  const unsigned offsetSize = context.offsetSizeOf(label);
  const bool isAbsolute = !label.type && !label.isDefined() && !label.isGroup;
  const bool isWhole = value.part == Value::Part::Whole;
  const bool isByte = value.part == Value::Part::LowByte || value.part == Value::Part::HighByte;
  const bool isWholeOffset = isWhole || value.part == Value::Part::LoaderOffset;
  const bool isCut = isWhole && size == 2 && context.settings.masm51; // to the low word
  if (!isAbsolute && !isByte && !isCut && size < (isWholeOffset ? offsetSize : 2))
    fail(msg::initializerTooLarge);
  RelocationKind kind =
      isCut ? RelocationKind::Address16 : relocationFor(context, value, std::min(size, offsetSize));
  if (kind == RelocationKind::LoaderOffset32) // which ml has only in instructions
    kind = RelocationKind::Address32;
  const bool isOffset = value.typing == Value::Typing::Offset || (label.isDefined() && !label.type);
  if (isWhole && !isOffset && size > offsetSize) {
    if (!context.options.target.isSegmented())
      throw Error{msg::typeConflict, {}, {}, needsOmf};
    checkSegmentAddress(context, label);
    kind = size == 4 ? RelocationKind::FarPointer16 : RelocationKind::FarPointer32;
  }
  out.addFixup(out.size(), kind, label, value.frame);
  out.appendInteger(value.number, fieldSize(kind));
  out.appendZeros(size - fieldSize(kind));
}

static void appendAddress(Context &context, Chunk &out, unsigned size, const Value &value) {
  if (context.usesFrames()) [[unlikely]]
    return appendFramedAddress(context, out, size, value);
  if (size < 4 && value.part != Value::Part::LowWord &&
      (value.label->type || value.label->isSegment))
    fail(msg::initializerTooLarge);
  if (size == 6 || size == 10) // a far pointer
    fail(msg::typeConflict);

  const Label *target = value.label;
  if (target->isLocationCounter) {
    target = target->place.segment->start;
    if (value.label->place != target->place)
      context.report({msg::locationInData, {}, {}, "for this item's own address, use a label"});
  }
  const Target &machine = context.options.target;
  const unsigned width = std::min(size, machine.pointerSize());
  out.addFixup(out.size(), relocationFor(context, value, width), *target);
  out.appendInteger(value.number, width);
  out.appendZeros(size - width);
}

void appendScalar(Context &context, Chunk &out, const Type &type, const Value &value) {
  if (value.hasRegisters())
    fail(value.isRegister ? msg::invalidInitializer : msg::invalidRegisterUse);
  if (context.settings.computesInWords() && !value.label) [[unlikely]] {
    const int64_t number = type.size == 1 ? signedInWords(value.inWords()) : value.inWords();
    if (number != value.number)
      return appendScalar(context, out, type, Value::of(number));
  }
  if (!fits(value.integer(), type.size, context.options.target.machine))
    fail(msg::initializerTooLarge);
  if (value.label)
    return appendAddress(context, out, type.size, value);
  if (type.size <= 8 || !value.hasOtherSign)
    return out.appendInteger(value.number, type.size);
  out.appendInteger(value.number, 8);
  out.appendInteger(value.integer().isNegative ? -1 : 0, type.size - 8);
}

void expectIntegral(const Type &type, StringRef culprit) {
  if (type.kind == Type::Kind::Real)
    failAt(culprit, msg::realExpected);
  if (type.kind == Type::Kind::Vector)
    failAt(culprit, msg::invalidInitializer);
}

namespace {

/// A number that stands alone in an item, and so may be wider than an expression.
struct Literal {
  const Token &number;
  bool isNegated;
};

std::optional<llvm::APInt> bitsOfInteger(const Type &type, Literal literal, bool isPacked) {
  const StringRef text = literal.number.text();
  expectIntegral(type, text);
  if (isPacked && llvm::all_of(text, isDigit)) {
    std::optional<llvm::APInt> digits = parseBits(text, 16, type.size);
    if (digits && literal.isNegated)
      digits->setSignBit();
    return digits;
  }
  std::optional<llvm::APInt> bits = integerBits(literal.number, type.size);
  if (bits && literal.isNegated)
    bits->negate();
  return bits;
}

/// Its bits are given, so only a real of ten bytes takes a sign. One zero may come before them.
std::optional<llvm::APInt> bitsOfHexReal(const Type &type, Literal literal) {
  const StringRef text = literal.number.text();
  StringRef digits = text.drop_back();
  if (digits.size() % 2)
    digits.consume_front("0");
  if (digits.size() != size_t{2} * type.size || type.size < 4 || type.size == 6)
    throw Error{msg::invalidInitializer,
                {},
                text,
                "a real in hexadecimal has 8, 16 or 20 digits, as its type has 4, 8 or 10 bytes"};
  std::optional<llvm::APInt> bits = parseBits(digits, 16, type.size);
  if (literal.isNegated && type.size == 10)
    bits->setSignBit();
  return bits;
}

std::optional<llvm::APInt> bitsOfReal(Context &context, const Type &type, Literal literal) {
  const StringRef text = literal.number.text();
  if (!text.contains('.'))
    return bitsOfHexReal(type, literal);
  if (type.size == 16 && type.kind == Type::Kind::Integer)
    failAt(text, msg::realForInteger);
  if (type.size != 4 && type.size != 8 && type.size != 10) {
    context.report({msg::realStoredAsZero, {}, text, type.size < 8 ? "is the point a comma?" : ""});
    return llvm::APInt::getZero(8 * type.size);
  }
  std::optional<llvm::APInt> bits = decimalRealBits(text, type.size);
  if (bits && literal.isNegated)
    bits->setSignBit();
  return bits;
}

/// Until something 32-bit limits it to four, a string may have as many characters as its item.
bool appendLongString(const Context &context, Chunk &out, const Type &type, Cursor &tokens) {
  if (context.settings.expressionSize == ExpressionSize::Full || type.size < 8 ||
      type.kind != Type::Kind::Integer || !endsItem(tokens.peek()))
    return false;
  SmallString<16> storage;
  const StringRef characters = stringContents(*tokens, storage);
  if (characters.empty() || characters.size() > type.size)
    return false;
  SmallVector<uint8_t, 16> bytes(llvm::reverse(characters));
  bytes.resize(type.size);
  out.annotateNumber(out.size(), type.size);
  out.append(bytes);
  tokens.take();
  return true;
}

} // namespace

bool appendLiteral(Context &context, Chunk &out, const Type &type, Cursor &tokens,
                   bool overridesField) {
  if (tokens->is(TokenKind::String))
    return appendLongString(context, out, type, tokens);
  Cursor rest = tokens;
  const bool isNegated = rest.accept('-');
  if (!isNegated)
    rest.accept('+');
  if (rest->is('.') && type.kind == Type::Kind::Real)
    throw Error{msg::realExpected, {}, rest->text(), "a real starts with a digit"};

  const Literal literal{rest.take(), isNegated};
  const Token &number = literal.number;
  if (tokens->is('+') && number.is(TokenKind::Real) && !number.text().contains('.'))
    return false;
  const bool isWide =
      number.is(TokenKind::WideInteger) ||
      (number.is(TokenKind::Integer) && (type.size > 8 || number.value > UINT32_MAX));
  if ((!number.is(TokenKind::Real) && !isWide) || !endsItem(*rest))
    return false;

  // ml reads a decimal number that overrides a TBYTE field as packed BCD, as MASM 5.1 read any.
  const std::optional<llvm::APInt> bits =
      isWide ? bitsOfInteger(type, literal, overridesField && type.size == 10)
             : bitsOfReal(context, type, literal);
  if (!bits)
    failAt(number.text(), msg::initializerTooLarge);
  SmallVector<uint8_t, 64> bytes(type.size);
  llvm::StoreIntToMemory(*bits, bytes.data(), type.size);
  out.annotateNumber(out.size(), type.size);
  out.append(bytes);
  tokens = rest;
  return true;
}

} // namespace omasm
