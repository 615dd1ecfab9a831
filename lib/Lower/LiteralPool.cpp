#include "Lower/LiteralPool.h"

#include "Lex/Numbers.h"
#include "Lex/Reals.h"
#include "Lower/Messages.h"
#include "Lower/Printer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace omasm {

constexpr StringRef segmentName = "CONST$LITERAL";

void LiteralPool::resolve(CallArgument &argument, const Type *parameter) {
  if (!argument.isLiteral)
    return;
  if (argument.operand.source.back().is(TokenKind::String))
    resolveString(argument, parameter);
  else
    resolveReal(argument, parameter);
  argument.isLiteral = false;
}

/// MASM has always read a short string as a number. It still is one, unless it goes to a pointer,
/// or has double quotes and goes to anything but an integer of up to four bytes.
static bool isCharacterConstant(const Token &string, size_t length, const Type *parameter,
                                unsigned wordSize) {
  if (length == 0 || length > wordSize || (parameter && parameter->isPointer()))
    return false;
  return string.text().front() == '\'' || (parameter && parameter->size <= sizeof(uint32_t));
}

void LiteralPool::resolveString(CallArgument &argument, const Type *parameter) {
  const Token &string = argument.operand.source.back();
  SmallString<64> storage;
  const StringRef characters = stringContents(string, storage);
  argument.type = {context.wordSize()};
  if (isCharacterConstant(string, characters.size(), parameter, context.wordSize())) {
    uint64_t bits = 0;
    for (const unsigned char character : characters)
      bits = bits << 8 | character;
    argument.operand.value = Value::of(static_cast<int64_t>(bits));
    return;
  }
  if (parameter && (parameter->size != context.wordSize() || parameter->isAggregate() ||
                    parameter->kind == Type::Kind::Real))
    failAt(string.text(), msg::literalMismatch, "a string is passed as a pointer");
  argument.operand = Operand(Value::of(intern(characters.str() + '\0'))).offset();
}

void LiteralPool::resolveReal(CallArgument &argument, const Type *parameter) {
  const TokenSpan source = argument.operand.source;
  const Type *type = parameter ? parameter : context.types.builtin(Keyword::Real8);
  if (type->kind != Type::Kind::Real)
    failAt(argument.text(), msg::literalMismatch, "a real needs a REAL4, REAL8 or REAL10");
  const StringRef text = source.back().text();
  std::optional<llvm::APInt> bits;
  if (text.contains('.'))
    bits = decimalRealBits(text, type->size);
  else if (text.drop_back().size() / 2 == type->size) // in hexadecimal, perhaps after a zero
    bits = parseBits(text.drop_back(), 16, type->size);
  if (!bits)
    failAt(text, msg::literalMismatch, "the real does not fit " + Twine(type->size) + " bytes");
  if (source.front().is('-'))
    bits->flipBit(bits->getBitWidth() - 1);

  std::string bytes;
  for (unsigned byte = 0; byte < type->size; ++byte)
    bytes += static_cast<char>(bits->extractBitsAsZExtValue(8, 8 * byte));
  Value value = Value::of(intern(bytes));
  value.setType(type, Value::Typing::Cast);
  argument.operand = value;
  argument.type = ArgumentType::of(*type);
}

const Label &LiteralPool::intern(StringRef bytes) {
  const Label *&known = labels[bytes];
  if (known)
    return *known;
  if (!section) {
    section = &emitter.addSection();
    section->name = segmentName;
    section->className = "CONST";
    section->standard = StandardSection::ReadOnlyData;
    section->isReadOnly = true;
  }
  context.budget.keep(2 * bytes.size());
  auto &label =
      context.redefine<Label>(context.identifiers.intern("omasm@literal" + Twine(labels.size())));
  label.type = context.types.builtin(Keyword::Byte);
  label.isReferenced = true;
  label.place = section->end();
  section->chunk.append(llvm::arrayRefFromStringRef(bytes));
  if (input.observer)
    print(label, bytes);
  known = &label;
  return label;
}

/// ml limits the length of a string and the items of a line, so a long constant takes several.
void LiteralPool::print(const Label &label, StringRef bytes) const {
  constexpr size_t bytesPerLine = 40;
  const auto isQuotable = [](char byte) { return llvm::isPrint(byte) && byte != '"'; };
  input.observer->expanded((segmentName + " SEGMENT READONLY 'CONST'").str());
  for (size_t start = 0; start < bytes.size(); start += bytesPerLine) {
    std::string line;
    llvm::raw_string_ostream out(line);
    if (start == 0)
      out << label.spelling() << ' ';
    out << "BYTE ";
    llvm::ListSeparator comma;
    for (StringRef rest = bytes.substr(start, bytesPerLine); !rest.empty();) {
      const StringRef text = rest.take_while(isQuotable);
      out << comma;
      if (text.empty())
        Printer(context, out).number(static_cast<uint8_t>(rest.front()));
      else
        out << '"' << text << '"';
      rest = rest.drop_front(std::max<size_t>(text.size(), 1));
    }
    input.observer->expanded(line);
  }
  input.observer->expanded((segmentName + " ENDS").str());
}

} // namespace omasm
