#include "Asm/Initializers.h"

#include "Asm/Messages.h"
#include "Asm/Scalars.h"
#include "Code/Messages.h"
#include "Expr/Grammar.h"
#include "Expr/Messages.h"
#include "Lex/Numbers.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace omasm {
namespace {

bool opensList(const Token &token) { return token.is('<') || token.is('{'); }

bool opensDup(Cursor tokens) {
  while (!tokens.atEnd() && !tokens->is(',') && !tokens->is(Keyword::Dup))
    tokens.take();
  return tokens->is(Keyword::Dup);
}

void closeList(const Token &opening, Cursor &tokens) {
  if (tokens.accept(opening.is('<') ? '>' : '}'))
    return;
  if (tokens.atEnd())
    failAt(opening.text(), msg::missingAngleBracket);
  if (tokens->is(TokenKind::Invalid))
    tokens.reject();
  failAt(tokens->text(), tokens->is(',') ? msg::tooManyValues : msg::syntaxError);
}

/// The count of a DUP cannot wait for a name that is not defined yet.
void rejectForwardCount(Evaluator &evaluator, Cursor count) {
  try {
    evaluator.parse(count);
  } catch (Error &error) {
    if (error.message.has(msg::NamesUndefined))
      error.message.traits |= msg::Definite;
    throw;
  }
}

} // namespace

/// Most items are a number that fits, which needs no evaluation.
inline Extent Initializers::item(const Type &type, Cursor &tokens) {
  if (!tokens->is(TokenKind::Integer) || type.kind != Type::Kind::Integer || type.size > 8 ||
      !llvm::isUIntN(8 * std::min(type.size, 4U), tokens->value) || !endsItem(tokens.peek()))
    return computedItem(type, tokens);
  const uint64_t number = tokens.take().value;
  hasValue = true;
  hasNonzero |= number != 0;
  out->appendInteger(static_cast<int64_t>(number), type.size);
  return {};
}

Extent Initializers::list(const Type &type, Cursor &tokens) {
  Extent extent = item(type, tokens);
  while (tokens.accept(',') && !tokens.atEnd()) // a blank argument of a macro may end it
    extent.count += item(type, tokens).count;
  return extent;
}

Extent Initializers::computedItem(const Type &type, Cursor &tokens) {
  const Token &first = *tokens;
  if (opensList(first) && type.isAggregate()) {
    structure(type, tokens);
    return {};
  }
  if (opensList(first) && type.isRecord()) {
    record(type, tokens);
    return {};
  }
  if (opensList(first) && isFieldDefault) {
    Nesting nesting(depth);
    tokens.take();
    Extent extent;
    if (endsItem(*tokens))
      out->appendZeros(type.size);
    else
      extent = list(type, tokens);
    closeList(first, tokens);
    return extent;
  }
  bool isStructured = type.isAggregate() || type.isRecord();
  if (isStructured && !first.is(TokenKind::End) && !opensDup(tokens))
    throw Error{depth && !hasDup ? msg::badNestedInitializer : msg::badStructureInitializer,
                {},
                first.text(),
                "its values go in angle brackets, and <> gives the defaults"};
  if (tokens.accept(Keyword::Uninitialized)) {
    leaveUnwritten(type);
    return {};
  }
  if (first.is(TokenKind::String) && type.size == 1 && !type.isAggregate() &&
      endsItem(tokens.peek()))
    return {string(tokens.take()), 1};
  if (!type.isAggregate() &&
      (!first.is(TokenKind::Integer) || first.value > UINT32_MAX || type.size > 8) &&
      appendLiteral(context, *out, type, tokens, overridesField)) {
    hasValue = hasNonzero = true;
    return {};
  }
  if (first.is(')') || first.is(','))
    failAt(first.text(), first.is(',') ? msg::expressionSyntax : msg::invalidInitializer);

  if (type.kind == Type::Kind::Real && !opensDup(tokens) && !first.is(TokenKind::End) &&
      !first.isFreeName())
    failAt(first.text(), msg::realExpected);
  Cursor start = tokens;
  const Value value = evaluation.parse(tokens);
  if (tokens.accept(Keyword::Dup)) {
    if (value.isUnknown)
      rejectForwardCount(evaluation.evaluator, start);
    hasUncertainCount |= value.certainty != Certainty::Certain;
    return duplicate(type, value, tokens);
  }
  if (type.isAggregate())
    failAt(first.text(), msg::badStructureInitializer);
  if (!value.isUnknown)
    expectIntegral(type, first.text());
  scalar(type, value);
  return {};
}

Extent Initializers::duplicate(const Type &type, const Value &countValue, Cursor &tokens) {
  const int64_t count = static_cast<int32_t>(Operators::number(countValue));
  if (count < 0)
    fail(msg::negativeCount);
  if (!tokens.accept('('))
    failAt(tokens->text(), msg::expected, "(");
  Nesting nesting(depth);
  hasDup = true;
  const llvm::SaveAndRestore inDup(isInDup, true);
  Cursor body = tokens;
  Chunk::Mark start = out->mark();
  uint64_t each = list(type, tokens).count;
  if (!tokens.accept(')'))
    failAt(tokens->text(), msg::expected, ")");

  bool differs = std::any_of(body.position(), tokens.position(), [](const Token &token) {
    return token.is(Keyword::Here) || token.is(Keyword::This);
  });
  if (!count)
    context.budget.chargeText(out->footprint(start));
  if (!differs || !count)
    out->repeat(start, count);
  for (int64_t done = 1; differs && done < count; ++done) {
    context.budget.charge(tokens.position() - body.position());
    Cursor again = body;
    list(type, again);
  }
  runEnd = out->size();
  return {static_cast<uint32_t>(count * each), static_cast<uint32_t>(count)};
}

uint32_t Initializers::string(const Token &token) {
  SmallString<64> storage;
  StringRef characters = stringContents(token, storage);
  if (characters.empty() && !isFieldDefault)
    failAt(token.text(), msg::emptyString);
  out->append(llvm::arrayRefFromStringRef(characters));
  hasValue = hasNonzero = hasString = true;
  runEnd = out->size();
  return characters.size();
}

void Initializers::scalar(const Type &type, const Value &value) {
  hasValue = true;
  hasNonzero |= value.number || value.label || value.isUnknown;
  hasNonzero |= value.isTypeName(); // a structure that is still open will grow
  appendScalar(context, *out, type, value);
}

/// One to which nothing gives a value is left unwritten.
void Initializers::record(const Type &type, Cursor &tokens) {
  const bool isBlank = tokens.peek().is('>') || tokens.peek().is('}');
  const Value bits =
      evaluation.parseRecord(type, tokens, /*isData=*/true, inheritedBits(type.size));
  if (!context.options.target.isSegmented() || !isBlank || inherited ||
      llvm::any_of(type.fields, std::mem_fn(&Field::initializer)))
    return scalar(type, bits);
  leaveUnwritten(type);
}

void Initializers::leaveUnwritten(const Type &type) {
  out->annotateNumber(out->size(), type.size);
  hasNonzero |= context.options.target.isSegmented(); // so a field keeps its `?`
  if (context.settings.masm51 && !isInDup)
    out->appendZeros(type.size);
  else
    out->appendGap(type.size);
}

/// The padding after a gap, a string or a DUP is a gap.
void Initializers::padTo(uint32_t end) {
  if (out->endsInGap() || runEnd == out->size())
    out->appendGap(end - out->size());
  else
    out->appendZeros(end - out->size());
}

void Initializers::structure(const Type &type, Cursor &tokens) {
  Nesting nesting(depth);
  const Token &opening = tokens.take();
  // What its fields are like says nothing of this item.
  llvm::SaveAndRestore outerDup(hasDup, false);
  llvm::SaveAndRestore outerString(hasString);
  if (type.hasOrigin)
    fail(msg::cannotInstance);
  uint32_t start = out->size();
  hasNonzero |= type.hasDefaults;
  if (type.hasDefaults || inherited)
    context.budget.charge(type.fields.size() / 8);
  for (const Field &field : type.fields.take_front(type.kind == Type::Kind::Union ? 1 : -1)) {
    if (endsItem(*tokens) && !tokens->is(',') && !type.hasDefaults && !inherited) {
      runEnd.reset(); // what follows is no padding, but fields of zeros
      break;
    }
    padTo(start + field.offset);
    if (endsItem(*tokens))
      fieldDefault(field);
    else
      fieldOverride(field, tokens);
    if (&field != &type.fields.back() && type.kind != Type::Kind::Union)
      tokens.accept(',');
  }
  closeList(opening, tokens);
  if (type.kind == Type::Kind::Union && hasDup) // as in ml
    out->appendGap(start + type.size - out->size());
  padTo(start + type.size);
}

/// Emits the next bytes of the default of the field that is being overridden.
void Initializers::inherit(uint32_t size) {
  if (inherited)
    out->appendPart(*inherited, out->size() - inheritedStart, size);
  else
    out->appendZeros(size);
}

std::optional<uint64_t> Initializers::inheritedBits(uint32_t size) const {
  if (!inherited)
    return std::nullopt;
  Chunk part;
  part.appendPart(*inherited, out->size() - inheritedStart, size);
  part.bytes.resize(sizeof(uint64_t));
  return llvm::support::endian::read64le(part.bytes.data());
}

void Initializers::fieldDefault(const Field &field) {
  if (inherited || !field.initializer || !field.size())
    return inherit(field.size());
  llvm::SaveAndRestore inDefault(isFieldDefault, true);
  llvm::SaveAndRestore inOverride(overridesField, false);
  Cursor tokens(field.initializer);
  uint32_t start = out->size();
  list(*field.type, tokens);
  // Structures of structures can multiply as macros do.
  context.budget.charge((tokens.position() - field.initializer) / 2);
  if (out->size() - start != field.size())
    fail(msg::badStructureInitializer);
}

void Initializers::fieldOverride(const Field &field, Cursor &tokens) {
  const Type &type = *field.type;
  const Token &first = *tokens;
  bool isString = first.is(TokenKind::String) && type.size == 1 && endsItem(tokens.peek());
  uint32_t start = out->size();
  llvm::SaveAndRestore inOverride(overridesField, true);

  // What the initializer leaves out, at any depth, comes from the field's own default.
  Chunk fallback;
  llvm::SaveAndRestore outerDefault(inherited);
  if (!inherited && field.initializer && (field.isArray || opensList(first) || type.isRecord())) {
    fallback.notesGaps = out->notesGaps;
    llvm::SaveAndRestore redirected(out, &fallback);
    llvm::SaveAndRestore outerRun(runEnd, std::optional<uint32_t>());
    fieldDefault(field);
    context.budget.chargeText(fallback.bytes.size() / 16);
    inherited = &fallback;
    inheritedStart = start;
  }

  if (isString && first.length == 2) {
    tokens.take();
  } else if (opensList(first) && (field.isArray || (!type.isAggregate() && !type.isRecord() &&
                                                    endsItem(tokens.peek())))) {
    tokens.take();
    do {
      if (tokens->is(','))
        inherit(type.size);
      else if (!endsItem(*tokens))
        item(type, tokens);
    } while (tokens.accept(','));
    closeList(first, tokens);
  } else if (opensList(first) && !type.isAggregate() && !type.isRecord()) {
    failAt(first.text(), msg::invalidInitializer);
  } else if (type.isRecord() && !field.isArray && !opensList(first)) {
    Value bits;
    if (!tokens.accept(Keyword::Uninitialized))
      bits = evaluation.parse(tokens);
    scalar(type, bits);
  } else {
    if (!field.isArray && type.isAggregate() && !opensList(first))
      failAt(first.text(), msg::singleItemExpected);
    hasDup = false;
    item(type, tokens);
    if (!isString && hasDup != field.isArray)
      failAt(first.text(), hasDup ? msg::invalidInitializer : msg::singleItemExpected);
  }

  if (out->size() - start > field.size())
    failAt(first.text(), isString ? msg::stringTooLong : msg::tooManyValues);
  uint32_t missing = start + field.size() - out->size();
  if (!isString || !field.isString)
    return inherit(missing);
  Chunk::Mark blanks = out->mark();
  out->append(' ');
  out->repeat(blanks, missing);
  runEnd = out->size();
}

} // namespace omasm
