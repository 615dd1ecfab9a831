#include "Asm/Equates.h"

#include "Expr/Messages.h"
#include "Lex/Numbers.h"

namespace omasm {

static Place placeOf(const Value &address) {
  if (!isNarrow(address.number))
    fail(msg::constantTooLarge);
  Place place = address.label->place;
  place.bytes = static_cast<int32_t>(place.bytes + address.number);
  return place;
}

static bool isNoOperand(const Token &token, unsigned wordSize) {
  if (token.is(TokenKind::Name))
    return token.keyword == Keyword::None
               ? token.isClassicMnemonic()
               : definesData(token.keyword) && !isTypeName(token.keyword);
  if (token.is(TokenKind::Integer))
    return !llvm::isUIntN(8 * wordSize, token.value);
  if (SmallString<64> storage; token.is(TokenKind::String))
    return stringContents(token, storage).size() > wordSize;
  return token.is(TokenKind::Real) || token.is(TokenKind::Invalid);
}

/// Whether an operand stops short, as text that is to go before another does.
static bool isUnfinished(const Token &last) {
  return last.is('.') || last.is(':') || last.is(Keyword::Ptr);
}

/// Whether a constant would keep nothing of it but its integer().
static bool isPlainNumber(const Value &value) {
  return value.isNumber() && value.certainty == Certainty::Certain && !value.type &&
         !value.segment && !value.isOverridden && !value.isIndirect && !value.isDistance &&
         !value.isUnknown;
}

static bool holds(const Symbol &symbol, const Value &value) {
  if (const auto *constant = dyn_cast<Constant>(&symbol))
    return !value.label && constant->value == value.number;
  const auto *label = dyn_cast<Label>(&symbol);
  return label && label->isDefined() && value.label && label->place == placeOf(value);
}

/// The label that EXTERNDEF has declared, if a symbol is one and still lacks its definition.
static Label *awaitedLabel(Symbol *symbol) {
  auto *label = dyn_cast_or_null<Label>(symbol);
  return label && label->linkage == Linkage::Declared && !label->isDefined() ? label : nullptr;
}

/// Makes the symbol for a number or an address in `storage`, which has room for it.
Symbol &Equates::store(void *storage, Identifier *name, const Value &value) {
  if (value.hasRegisters())
    fail(msg::constantExpected);
  if (!value.label) {
    auto &constant = *new (storage) Constant(name);
    constant.value = value.number;
    constant.hasOtherSign = value.hasOtherSign;
    constant.isIndirect = value.isIndirect;
    constant.type =
        value.isTypeName() || value.typing == Value::Typing::Cast ? value.type : nullptr;
    constant.isOverridden = value.isOverridden;
    constant.segment = value.segment;
    constant.isDistance = value.isDistance;
    constant.namesType = value.isTypeName();
    constant.isUnknown = value.isUnknown;
    return constant;
  }
  if (!value.label->isDefined() || (value.part != Value::Part::Whole && context.usesFrames()))
    fail(msg::constantExpected, value.label->spelling());
  Place place = placeOf(value);
  auto &label = *new (storage) Label(name);
  label.place = place;
  label.type = value.isOffset ? nullptr : value.type;
  label.extent = value.extent;
  label.language = context.settings.language;
  labels.noteEquate(label, *value.label);
  return label;
}

/// Gives a name a new symbol for `value`, which is what `operand` has just been evaluated to.
Symbol &Equates::define(const Token &name, const Value &value, Cursor operand) {
  bool isCertain = value.certainty == Certainty::Certain;
  void *storage = isCertain && !value.label
                      ? static_cast<void *>(context.arena.allocate<Constant>(1))
                      : context.arena.allocate<Label>(1);
  Symbol &symbol = store(storage, name.name, value);
  if (!isCertain) {
    deferred.attempt(operand, [this, &symbol](Evaluation &evaluation, Cursor tokens) {
      Value latest = evaluation.parse(tokens);
      Symbol before = symbol;
      deferred.hasChanged |= before.isUnknown != latest.isUnknown || !holds(symbol, latest);
      Symbol &after = store(&symbol, before.name, latest);
      after.isVariable = before.isVariable;
      after.isProvisional = latest.certainty != Certainty::Certain;
      after.isCaptured = true;
    });
  }
  context.bind(name, symbol);
  return symbol;
}

void Equates::prepare(Cursor operand) {
  // `$` marks code as a label does, so it comes after a prologue.
  for (; procedures.awaitsPrologue() && !operand.atEnd(); operand.take())
    if (operand->is(Keyword::Here))
      procedures.beforeCode();
}

bool Equates::parseIfNumeric(Cursor operand, Value &value) {
  // Most text that is no expression shows it at once, which saves an exception.
  for (Cursor scan = operand; !scan.atEnd(); scan.take())
    if (isNoOperand(*scan, context.wordSize()) ||
        (scan.peek().is(TokenKind::End) && isUnfinished(*scan)))
      return false;
  if (operand.atEnd() || operand->is('{'))
    return false;
  prepare(operand);
  try {
    Evaluation(evaluator, ForwardReferences::Allowed).parseOpenEnded(operand, value);
    bool isAddress = value.label && value.label->isDefined() && !value.isOffset;
    if (operand.atEnd() && !value.isUnknown && !value.hasRegisters() && !value.isOverridden &&
        !value.isShort && !value.isFlat && (isAddress || !value.label) &&
        value.certainty != Certainty::Unknown)
      return true;
  } catch (const Error &error) {
    if (error.message.isFatal() || error.message.has(msg::Persistent))
      throw;
    context.budget.noteMistake();
  }
  return false;
}

bool Equates::equate(const Token &name, Cursor operand) {
  // Most lines of a header give a new name a number.
  if (!name.meaning() && operand->isSmallNumber() && operand.peek().is(TokenKind::End)) {
    context.define<Constant>(name).value = static_cast<int64_t>(operand->value);
    return true;
  }
  Value value;
  if (!parseIfNumeric(operand, value))
    return false;
  Symbol *earlier = name.name->symbol;
  if (!earlier)
    define(name, value, operand);
  else if (Label *declared = awaitedLabel(earlier))
    fulfil(*declared, name, value, operand);
  else if (!holds(*earlier, value))
    failAt(name.text(), msg::redefinition, name.text());
  return true;
}

/// Defines what EXTERNDEF has declared. The declaration stays, to make the name public.
void Equates::fulfil(Label &declared, const Token &name, const Value &value, Cursor operand) {
  if (!value.label != !declared.type)
    failAt(name.text(), msg::redefinition, name.text());
  if (value.label)
    declared.place = placeOf(value);
  else
    define(name, value, operand);
}

void Equates::assign(const Token &name, Cursor operand) {
  prepare(operand);
  Cursor tokens = operand;
  const Value value = Evaluation(evaluator, ForwardReferences::Allowed).parse(tokens);
  tokens.expectEnd();
  if (isPlainNumber(value))
    memo.noteAssignment(value.integer());
  assign(name, value, operand);
}

void Equates::assign(const Token &name, Integer number) {
  Value value;
  value.setInteger(number);
  assign(name, value, Cursor(&name));
}

void Equates::assign(const Token &name, const Value &value, Cursor operand) {
  Symbol *earlier = name.name->symbol;
  if (Label *declared = awaitedLabel(earlier))
    return fulfil(*declared, name, value, operand);
  if (earlier && !earlier->isVariable) {
    if (!holds(*earlier, value))
      failAt(name.text(), msg::redefinition, name.text());
    return;
  }
  bool isReusable = earlier && !earlier->isCaptured && isa<Constant>(earlier) && !value.label &&
                    value.certainty == Certainty::Certain;
  (isReusable ? store(earlier, name.name, value) : define(name, value, operand)).isVariable = true;
}

} // namespace omasm
