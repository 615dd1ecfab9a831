// The leaves of an expression: names, strings and fields.
#include "Expr/Evaluation.h"
#include "Expr/Grammar.h"
#include "Expr/Messages.h"
#include "Expr/Records.h"
#include "Lex/Numbers.h"

namespace omasm {

using Typing = Value::Typing;

Value Evaluation::readUndefined(const Token &name) {
  if (!allowsForwardReferences() && opensOperand((&name)[1]))
    throw Error{msg::missingOperator, {}, name.text(), context.suggestSymbol(name.text())};
  if (!allowsForwardReferences())
    context.failUndefined(name.text());
  note(Certainty::Unknown);
  return {.isUnknown = true};
}

void Evaluation::readSymbol(Symbol *symbol, const Token &name, Value &value) {
  if (!symbol || symbol->isUnknown) {
    if (symbol && !allowsForwardReferences() && !evaluator.hasSourceEnded())
      failAt(name.text(), msg::constantExpected, name.text());
    value = symbol ? Value{.isUnknown = true} : readUndefined(name);
    return note(Certainty::Unknown);
  }
  symbol->isReferenced = true;
  if (symbol->isProvisional)
    note(Certainty::Provisional);
  switch (symbol->kind) {
  case Symbol::Kind::Constant: {
    const auto &constant = *cast<Constant>(symbol);
    value.number = constant.value;
    value.hasOtherSign = constant.hasOtherSign;
    value.isIndirect = constant.isIndirect;
    value.isEquated = true;
    value.isDistance = constant.isDistance;
    value.isOverridden = constant.isOverridden;
    value.segment = constant.segment;
    if (constant.type)
      value.setType(constant.type, constant.namesType ? Typing::TypeName : Typing::Field);
    return;
  }
  case Symbol::Kind::Label: {
    const auto &label = *cast<Label>(symbol);
    // How a far label is reached depends on where it turns out to be.
    if (mayYetBeDefined(label) && label.isCode() && label.type->isFar)
      note(Certainty::Unknown);
    value = label.isDefined() || label.name ? Value::of(label) : readUndefined(name);
    return;
  }
  case Symbol::Kind::Local: {
    const auto &local = *cast<Local>(symbol);
    value = {.number = local.offset, .extent = local.extent, .isFrameRelative = true};
    value.base = reg::general(reg::BP, addressSize(context.mode()));
    return value.setType(local.type, Typing::Label);
  }
  case Symbol::Kind::TypeName:
    value = operators.typeValue(cast<TypeName>(symbol)->type);
    if (value.type->isRecord())
      value.number = maskOf(value.type->fields);
    return;
  case Symbol::Kind::Field: {
    const Field &field = cast<FieldName>(symbol)->field;
    value = {.number = field.offset, .extent = field.extent};
    if (!field.width)
      value.setType(field.type, Typing::Field);
    return;
  }
  case Symbol::Kind::Predefined:
    value.number = context.valueOf(*cast<Predefined>(symbol));
    return;
  case Symbol::Kind::TextMacro:
  case Symbol::Kind::Macro:
    throw Error{msg::invalidSymbolKind, name.text().str(), name.text(),
                evaluator.hasSourceEnded() ? "a macro must be defined before it is used" : ""};
  }
}

Value Evaluation::readString(const Token &string) const {
  SmallString<16> storage;
  StringRef characters = stringContents(string, storage);
  if (characters.empty())
    failAt(string.text(), msg::emptyString);
  if (opensOperand((&string)[1]))
    failAt((&string)[1].text(), msg::missingOperator);
  if (characters.size() > context.options.target.pointerSize())
    failAt(string.text(), msg::constantTooLarge);
  uint64_t bits = 0;
  for (unsigned char c : characters)
    bits = bits << 8 | c;
  Value value;
  value.setInteger({bits});
  return value;
}

void Evaluation::parseMember(Cursor &tokens, Value &value) {
  const Token &name = *tokens;
  if (!context.environment().oldStructs && tokens.accept('(')) {
    Nesting nesting(depth);
    parseMember(tokens, value);
    return tokens.expect(')');
  }
  // ml reads the source again, and then starts with the ASSUMEs that held at its end.
  if (const Assumptions *last = evaluator.finalAssumptions();
      last && !value.type && !value.isRegister)
    if (const Type *held = last->typeOf(value.base))
      value.setType(held->pointee(), Typing::Assumed);
  const Type *structure = value.type && value.type->isAggregate() ? value.type : nullptr;
  std::optional<Member> member;
  if (const Identifier *identifier = nameOf(name); identifier && structure)
    member = context.members.find(*structure, identifier);
  if (member) {
    if (evaluator.memberObserver)
      evaluator.memberObserver->selected(*structure, member->field->name);
    tokens.take();
    const Integer start = value.isTypeName() ? Integer() : value.integer();
    value.setInteger(
        compute(Operator::Add, start, Integer::of(member->offset), context.options.target.machine));
    value.extent = member->field->extent;
    return value.setType(member->field->type,
                         value.typing >= Typing::Label ? Typing::Label : Typing::Field);
  }
  if (value.isUnknown) {
    tokens.take();
    return;
  }

  if (const Type *named = typeNamedBy(name.meaning()); named && named->isAggregate()) {
    if (value.isRegister)
      failAt(name.text(), msg::invalidRegisterUse);
    tokens.take();
    if (value.isTypeName())
      value.number = 0;
    value.extent = {};
    return value.setType(named, std::max(value.typing, Typing::Field));
  }
  if (context.environment().oldStructs) { // the dot only adds
    Value right;
    parseOperand(tokens, right);
    note(operators.binary(Operator::Add, value, right));
    if (right.typing == Typing::Field && value.typing != Typing::Cast && !value.isUnknown) {
      value.type = right.type;
      value.extent = right.extent;
    }
    return;
  }
  bool isName = name.isFreeName() || name.is(TokenKind::Bound);
  if (!isName && !name.is('[')) {
    Value ignored;
    Nesting nesting(depth);
    parseOperand(tokens, ignored);
  }
  if (!isName || (name.meaning() && !structure))
    failAt(name.text(), msg::fieldExpected, name.text());
  if (allowsForwardReferences()) { // a structure that is still to come, or to grow
    value = readUndefined(tokens.take());
    return;
  }
  auto offer = [&](NearestName &nearest) {
    context.members.forEach(*structure,
                            [&](Member m) { nearest.consider(m.field->name->spelling()); });
  };
  throw Error{msg::undefinedSymbol, name.text().str(), name.text(),
              structure ? context.suggest(name.text(), offer)
                        : "what stands before the dot is no structure"};
}

} // namespace omasm
