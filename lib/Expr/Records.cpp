// The expressions that take a RECORD or one of its fields.
#include "Expr/Records.h"

#include "Expr/Evaluation.h"
#include "Expr/Messages.h"

#include "llvm/ADT/ScopeExit.h"

namespace omasm {

int64_t maskOf(ArrayRef<Field> fields) {
  unsigned end = fields.front().offset + fields.front().width;
  return static_cast<int64_t>(llvm::maxUIntN(end) & ~llvm::maxUIntN(fields.back().offset));
}

Value Evaluation::parseRecordMeasure(Keyword op, Cursor &tokens) {
  unsigned parentheses = 0;
  while (tokens.accept('('))
    ++parentheses;
  if (tokens.atEnd() || tokens->is(','))
    failAt(tokens->text(), msg::missingUnaryOperand);
  const Token &name = tokens.take();
  for (; parentheses != 0; --parentheses)
    tokens.expect(')');
  if (name.isFreeName() && !name.meaning())
    return readUndefined(name);
  ArrayRef<Field> fields;
  if (const auto *field = dyn_cast_or_null<FieldName>(name.meaning()))
    fields = field->field;
  else if (const Type *record = typeNamedBy(name.meaning()))
    fields = record->fields;
  if (fields.empty() || !fields.front().width)
    failAt(name.text(), msg::recordExpected);
  return Value::of(op == Keyword::Width ? llvm::popcount<uint64_t>(maskOf(fields))
                                        : maskOf(fields));
}

int64_t Evaluation::parseRecordField(Cursor &tokens) {
  Evaluation inner(*this, policy);
  const llvm::scope_exit merge([&] { note(inner.certainty()); });
  return inner.parseNumber(tokens);
}

Value Evaluation::parseRecord(const Type &record, Cursor &tokens, bool isData,
                              std::optional<uint64_t> defaults) {
  const Nesting nesting(depth);
  char close = tokens.take().is('<') ? '>' : '}';
  uint64_t bits = 0;
  for (const Field &field : record.fields) {
    int64_t value = 0;
    if (!tokens->is(',') && !tokens->is(close)) {
      value = tokens.accept(Keyword::Uninitialized) ? 0 : parseRecordField(tokens);
    } else if (defaults) {
      value = static_cast<int64_t>(*defaults >> field.offset & llvm::maxUIntN(field.width));
    } else if (field.initializer) {
      Cursor fallback(field.initializer);
      value = parseRecordField(fallback);
      // Records can multiply.
      context.budget.charge((fallback.position() - field.initializer) / 2);
    }
    if (!llvm::isUIntN(field.width, value < 0 && !isData ? -static_cast<uint64_t>(value) : value))
      fail(msg::initializerTooLarge, field.name->spelling());
    bits |= (value & llvm::maxUIntN(field.width)) << field.offset;
    if (!tokens->is(close) && !tokens.accept(','))
      fail(msg::missingAngleBracket);
  }
  if (!tokens.accept(close))
    fail(tokens.atEnd() ? msg::missingAngleBracket : msg::invalidInitializer);
  return Value::of(static_cast<int64_t>(bits));
}

} // namespace omasm
