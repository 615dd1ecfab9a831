// The leaves of an expression: names, strings, fields and records.
#include "Basic/Nesting.h"
#include "Expr/Evaluator.h"
#include "Expr/Grammar.h"
#include "Expr/Messages.h"
#include "Lex/Numbers.h"

namespace omasm {

using Typing = Value::Typing;

/// The bits that a run of a record's fields takes.
static int64_t maskOf(ArrayRef<Field> fields) {
  unsigned end = fields.front().offset + fields.front().width;
  return static_cast<int64_t>(llvm::maxUIntN(end) & ~llvm::maxUIntN(fields.back().offset));
}

Value Evaluator::unknown(const Token &name) {
  if (!allowsUnknown && opensOperand((&name)[1]))
    throw Error{msg::missingOperator, {}, name.text(), context.suggestSymbol(name.text())};
  if (!allowsUnknown)
    context.failUndefined(name.text());
  operators.doubt(Certainty::Unknown);
  return {.isUnknown = true};
}

Label *Evaluator::anonymousLabel(Keyword which) {
  if (which == Keyword::Forward && !anonymous.next)
    anonymous.next = context.arena.make<Label>(nullptr);
  return which == Keyword::Forward    ? anonymous.next
         : which == Keyword::Backward ? anonymous.previous
                                      : nullptr;
}

void Evaluator::readSymbol(Symbol *symbol, const Token &name, Value &value) {
  if (!symbol || symbol->isUnknown) {
    if (symbol && !allowsUnknown && operators.mayDefineMore)
      failAt(name.text(), msg::constantExpected, name.text());
    value = symbol ? Value{.isUnknown = true} : unknown(name);
    return operators.doubt(Certainty::Unknown);
  }
  symbol->isReferenced = true;
  if (symbol->isProvisional)
    operators.doubt(Certainty::Provisional);
  switch (symbol->kind) {
  case Symbol::Kind::Constant: {
    const auto &constant = *cast<Constant>(symbol);
    value.number = constant.value;
    value.isWide = !isNarrow(constant.value);
    value.isEquated = true;
    value.isDistance = constant.isDistance;
    if (constant.type)
      value.setType(constant.type, constant.namesType ? Typing::TypeName : Typing::Field);
    return;
  }
  case Symbol::Kind::Label: {
    const auto &label = *cast<Label>(symbol);
    value = label.isDefined() || label.name ? Value::of(label) : unknown(name);
    return;
  }
  case Symbol::Kind::Local: {
    const auto &local = *cast<Local>(symbol);
    value = {.number = local.offset, .extent = local.extent, .isFrameRelative = true};
    value.base = context.wordRegister(reg::BP);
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
                operators.mayDefineMore ? "" : "a macro must be defined before it is used"};
  }
}

Value Evaluator::readString(const Token &string) const {
  SmallString<16> storage;
  StringRef characters = stringContents(string, storage);
  if (characters.empty())
    failAt(string.text(), msg::emptyString);
  if (opensOperand((&string)[1]))
    failAt((&string)[1].text(), msg::missingOperator);
  if (characters.size() > context.wordSize())
    failAt(string.text(), msg::constantTooLarge);
  uint64_t bits = 0;
  for (unsigned char c : characters)
    bits = bits << 8 | c;
  return Value::of(static_cast<int64_t>(bits));
}

void Evaluator::parseMember(Cursor &tokens, Value &value) {
  const Token &name = *tokens;
  if (!context.environment().oldStructs && tokens.accept('(')) {
    Nesting nesting(depth);
    parseMember(tokens, value);
    return tokens.expect(')');
  }
  // ml reads the source again, and then starts with the ASSUMEs that held at its end.
  if (const Type *last = lastAssumptions && !value.type && !value.isRegister
                             ? lastAssumptions->typeOf(value.base)
                             : nullptr)
    value.setType(last->pointee(), Typing::Assumed);
  const Type *structure = value.type && value.type->isAggregate() ? value.type : nullptr;
  std::optional<Member> member;
  if (const Identifier *identifier = nameOf(name); identifier && structure)
    member = context.types.findMember(*structure, identifier);
  if (member) {
    if (memberObserver)
      memberObserver->selected(*structure, member->field->name);
    tokens.take();
    value.number = compute(Operator::Add, value.isTypeName() ? 0 : value.number, member->offset,
                           /*isWide=*/true);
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
    operators.binary(Operator::Add, value, right);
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
  if (allowsUnknown) { // a structure that is still to come, or to grow
    value = unknown(tokens.take());
    return;
  }
  NearestName nearest(name.text());
  if (structure)
    Types::forEachMember(*structure,
                         [&](Member m) { nearest.consider(m.field->name->spelling()); });
  throw Error{msg::undefinedSymbol, name.text().str(), name.text(),
              structure ? nearest.note() : "what stands before the dot is no structure"};
}

Value Evaluator::parseRecordMeasure(Keyword op, Cursor &tokens) {
  unsigned parentheses = 0;
  while (tokens.accept('('))
    ++parentheses;
  if (tokens.atEnd() || tokens->is(','))
    failAt(tokens->text(), msg::missingUnaryOperand);
  const Token &name = tokens.take();
  while (parentheses--)
    tokens.expect(')');
  if (name.isFreeName() && !name.meaning())
    return unknown(name);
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

Value Evaluator::parseRecord(const Type &record, Cursor &tokens, std::optional<uint64_t> defaults) {
  Nesting nesting(depth);
  char close = tokens.take().is('<') ? '>' : '}';
  uint64_t bits = 0;
  for (const Field &field : record.fields) {
    int64_t value = 0;
    if (!tokens->is(',') && !tokens->is(close)) {
      value = tokens.accept(Keyword::Uninitialized) ? 0 : parseNumber(tokens);
    } else if (defaults) {
      value = static_cast<int64_t>(*defaults >> field.offset & llvm::maxUIntN(field.width));
    } else if (field.initializer) {
      Cursor fallback(field.initializer);
      value = parseNumber(fallback);
      context.budget.charge((fallback.position() - field.initializer) / 2); // records can multiply
    }
    if (!llvm::isUIntN(field.width, value < 0 ? -static_cast<uint64_t>(value) : value))
      fail(msg::initializerTooLarge, field.name->spelling());
    bits |= (value & llvm::maxUIntN(field.width)) << field.offset;
    if (!tokens->is(close) && !tokens.accept(','))
      fail(msg::missingAngleBracket);
  }
  if (!tokens.accept(close))
    fail(tokens.atEnd() ? msg::missingAngleBracket : msg::invalidInitializer);
  return Value::of(static_cast<int64_t>(bits));
}

static bool encloses(StringRef outer, StringRef inner) {
  return std::less_equal()(outer.begin(), inner.begin()) &&
         std::less_equal()(inner.end(), outer.end());
}

Stored Evaluator::store(Cursor tokens) {
  const Token *first = tokens.position();
  tokens.skipToEnd();
  MutableArrayRef<Token> stored = context.arena.copy(ArrayRef(first, tokens.position() + 1));

  // Messages show the whole line. It needs a copy unless it lies in its file.
  Location location = context.sources.keep(context.origin.location);
  StringRef text(first->start, tokens->start - first->start);
  if (encloses(context.origin.line, text))
    text = context.origin.line;
  StringRef kept =
      encloses(context.sources.frame(location).file->text, text) ? text : context.arena.copy(text);
  for (Token &token : stored) {
    token.start = kept.data() + (token.start - text.data());
    if (!token.is(TokenKind::Name))
      continue;
    Symbol *symbol = token.name->symbol;
    if (within(token.keyword, Keyword::Backward, Keyword::Forward))
      symbol = anonymousLabel(token.keyword);
    if (const auto *predefined = dyn_cast_or_null<Predefined>(symbol)) {
      token.kind = TokenKind::Integer;
      token.value = context.valueOf(*predefined);
    } else if (symbol) {
      symbol->isCaptured = true;
      token.bindTo(*symbol);
    } else {
      token.name->isAwaited = true;
    }
  }
  return {stored.data(), {location, kept}, context.keepEnvironment()};
}

} // namespace omasm
