#include "Asm/Structures.h"

#include "Asm/Initializers.h"
#include "Asm/Messages.h"
#include "Code/Messages.h"
#include "Expr/CapturedTokens.h"
#include "Expr/Messages.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

/// Headers repeat each other's structures, which is harmless if they agree.
static const Message *disagreement(const Type &earlier, size_t index, const Field &field) {
  if (index >= earlier.fields.size() || earlier.fields[index].name != field.name)
    return &msg::redefinedLabel;
  if (earlier.fields[index].offset != field.offset)
    return &msg::redefinedOffset;
  const Field &before = earlier.fields[index];
  bool swapsStructure = before.type->isAggregate() != field.type->isAggregate();
  return before.size() != field.size() || swapsStructure ? &msg::redefinedField : nullptr;
}

/// ml aligns to a multiple of the size itself, even where that is 6 or 10. A structure goes by the
/// largest of its named fields or, if it has none, by its own size.
static uint32_t naturalAlignment(const Type &type) {
  return std::max(type.alignment ? type.alignment : type.size, 1U);
}

void Structures::begin(const Token *name, Keyword directive, Cursor tokens) {
  if (!name && !isOpen())
    fail(msg::syntaxError, "a structure needs a name");
  if (name && isOpen()) {
    context.report(
        Error{msg::syntaxError, name->text().str(), name->text(),
              "is an ENDS missing? The name of an inner structure follows STRUCT or UNION"});
    while (isOpen())
      finishInnermost();
  }
  if (open.size() == limits::nesting)
    fail(msg::nestingTooDeep);
  Type *type = context.arena.make<Type>(
      Type{directive == Keyword::Union ? Type::Kind::Union : Type::Kind::Struct});
  bool isNested = isOpen();
  const int64_t base = isNested && tokens.atEnd() ? open.back().base + offset() : 0;
  uint32_t packing = isNested ? open.back().packing : context.settings.fieldAlignment;
  Open &structure = open.emplace_back(type, name ? name->name : nullptr, nullptr, packing, base);
  structure.fields = std::move(spareFields);
  structure.fields.clear();
  if (isNested) {
    if (!tokens.atEnd())
      structure.name = tokens.takeName().name;
    return tokens.expectEnd();
  }

  type->name = name->name;
  const Type *earlier = typeNamedBy(name->meaning());
  structure.hasGlobalFields = context.environment().oldStructs && !earlier;
  if (earlier && earlier->kind == type->kind)
    structure.earlier = earlier;
  else
    context.define<TypeName>(*name).type = type;
  parseAttributes(structure, tokens);
}

/// `[alignment] [, NONUNIQUE]`
void Structures::parseAttributes(Open &structure, Cursor tokens) {
  if (!tokens.atEnd() && !tokens->is(',')) {
    int64_t packing = evaluator.parseNumber(tokens);
    if (!isAlignment(packing) || packing > 16)
      fail(msg::badStructureAlignment);
    structure.packing = packing;
  }
  if (tokens.accept(',') && tokens.acceptWord("nonunique"))
    structure.hasGlobalFields = false;
  tokens.expectEnd();
}

void Structures::addField(const Token *name, const Type &type, Cursor tokens) {
  if (&type == open.front().type)
    fail(msg::syntaxError, "a structure cannot hold itself");
  if (name && open.front().hasGlobalFields) [[unlikely]]
    lendName(*name->name, type);
  Cursor start = tokens;
  Chunk measured{};
  measured.isUninitialized = true;
  Evaluation evaluation(evaluator, ForwardReferences::Allowed);
  Initializers initializers(evaluation, measured);
  initializers.isFieldDefault = true;

  Field field{name ? name->name : nullptr, &type};
  field.extent = initializers.list(type, tokens);
  tokens.expectEnd();

  field.isArray = field.extent.count != 1 || initializers.hasDup;
  field.isString = initializers.hasString && start.peek().is(TokenKind::End);
  if (initializers.hasNonzero || evaluation.certainty() != Certainty::Certain)
    field.initializer = store(start);
  place(field);
  newFieldOffset = open.back().fields.back().offset;
  for (const Open &outer : llvm::drop_end(open))
    *newFieldOffset += outer.offset;
  if (name && !lentNames.empty() && lentNames.back() == name->name) [[unlikely]]
    if (auto *lent = dyn_cast_or_null<FieldName>(name->name->symbol))
      lent->field.extent = field.extent;
}

bool Structures::addPlainField(Identifier &name, const Type &type) {
  const bool isScalar = !type.isAggregate() && !type.isRecord() && !type.isCode();
  if (!isScalar || open.front().hasGlobalFields || context.options.target.isSegmented())
    return false;
  const bool isTaken = name.namesField && innermostNamed().names.contains(&name);
  if (isTaken || open.back().earlier || offset() > limits::size / 2)
    return false;
  place({&name, &type});
  return true;
}

/// Keeps a default value. In it, `$` is the field's own offset.
const Token *Structures::store(Cursor tokens) {
  Token *stored = captureTokens(evaluator, tokens).tokens;
  for (Token *token = stored; !token->is(TokenKind::End); ++token)
    if (token->is(Keyword::Here))
      *token = {token->start,
                token->length,
                TokenKind::Integer,
                Keyword::None,
                {.value = static_cast<uint64_t>(offset())}};
  return stored;
}

Structures::Open &Structures::innermostNamed() {
  return *llvm::find_if(llvm::reverse(open), [](const Open &outer) { return outer.name; });
}

/// A structure's names must differ, even across the unnamed structures within it.
void Structures::nameField(Identifier &name) {
  name.namesField = true;
  if (isa_and_nonnull<Label>(name.symbol)) // ml then lists a PROTO of that name as used
    name.symbol->isReferenced = true;
  if (!innermostNamed().names.insert(&name).second)
    fail(msg::redefinition, name.spelling());
}

void Structures::place(Field field) {
  Open &structure = open.back();
  Type &type = *structure.type;
  const Type &held = *field.type;
  if (field.name)
    nameField(*field.name);
  if (context.members.observer && field.name) [[unlikely]]
    context.members.observer->declaredField(type, *field.name);
  const bool isInner = held.isAggregate() && !held.name;
  const uint32_t natural = isInner ? std::max(held.alignment, 1U) : naturalAlignment(held);
  // ml puts no padding before a record, though it counts in the structure's alignment. The fields
  // of an unnamed inner structure have had theirs.
  const bool isPadded = !held.isRecord() && (field.name || !isInner);
  const int64_t start = structure.aligned(isPadded ? std::min(natural, structure.packing) : 1);
  int64_t end = start + field.size();
  if (end > limits::size)
    fail(msg::sectionTooLarge);
  if (held.nesting >= limits::nesting)
    fail(msg::nestingTooDeep);

  field.offset = static_cast<int32_t>(start);
  structure.offset = type.kind == Type::Kind::Union ? 0 : end;
  context.budget.keep(sizeof field);
  structure.fields.push_back(field);
  type.fields = structure.fields;
  structure.lowest = std::min(structure.lowest, start);
  type.size = std::max<int64_t>(type.size, end - structure.lowest);
  type.alignment = std::max(type.alignment, field.name ? natural : held.alignment);
  type.hasDefaults |= field.initializer != nullptr;
  if (held.isAggregate())
    type.nesting = std::max<uint16_t>(type.nesting, held.nesting + 1);
  context.members.forget(type);
  const Type *earlier = structure.earlier;
  if (!earlier)
    return;
  if (const Message *error = disagreement(*earlier, type.fields.size() - 1, field)) {
    structure.earlier = nullptr; // one error is enough
    fail(*error, earlier->name->spelling());
  }
}

void Structures::align(int64_t alignment) { moveTo(open.back().aligned(alignment)); }

void Structures::origin(int64_t newOffset) {
  if (open.back().type->kind == Type::Kind::Union)
    fail(msg::originInUnion);
  open.front().type->hasOrigin = true;
  moveTo(newOffset);
}

void Structures::moveTo(int64_t newOffset) {
  if (llvm::AbsoluteValue(newOffset) > limits::size)
    fail(msg::sectionTooLarge);
  open.back().offset = newOffset;
}

void Structures::end(const Token *name) {
  bool isNested = open.size() > 1;
  if (name && isNested)
    context.report(Error{msg::syntaxError, name->text().str(), name->text(),
                         "an inner structure ends with ENDS alone"});
  else if (name ? name->name != open.back().name : !isNested)
    context.report(msg::unmatchedBlock, name ? name->text() : "ENDS needs the structure's name");
  finishInnermost();
}

void Structures::finishInnermost() {
  bool isNested = open.size() > 1;
  Open structure = std::move(open.back());
  open.pop_back();
  Type &type = *structure.type;
  if (isNested) // an ALIGN at its end counts
    type.size = std::max<int64_t>(type.size, structure.offset);
  else
    type.size = llvm::alignTo(type.size, std::min(naturalAlignment(type), structure.packing));
  type.fields = context.arena.copy(ArrayRef(structure.fields));
  context.members.forget(type);
  spareFields = std::move(structure.fields);
  if (!isNested) {
    for (Identifier *name : lentNames)
      if (isa_and_nonnull<FieldName>(name->symbol))
        name->symbol = nullptr;
    lentNames.clear();
  }

  if (isNested)
    place({structure.name, &type, type.hasDefaults ? emptyInitializer() : nullptr});
  else if (structure.earlier && structure.earlier->fields.size() > type.fields.size())
    fail(msg::redefinedShorter, structure.name->spelling());
  else if (structure.hasGlobalFields)
    publishFields(type);
}

/// A global name serves from its own line on, as in `rest DB 32 - rest DUP (?)`. Whether the field
/// keeps it is decided at the end of the structure.
void Structures::lendName(Identifier &name, const Type &type) {
  if (name.symbol || llvm::any_of(llvm::drop_begin(open), std::mem_fn(&Open::name)))
    return;
  const Open &structure = open.back();
  const uint32_t alignment = type.isRecord() ? 1 : naturalAlignment(type);
  Field &field = context.redefine<FieldName>(&name).field;
  field = {&name, &type};
  field.offset = static_cast<int32_t>(structure.base +
                                      structure.aligned(std::min(alignment, structure.packing)));
  lentNames.push_back(&name);
}

/// Under OPTION OLDSTRUCTS, fields have global names.
void Structures::publishFields(const Type &type) {
  context.members.forEach(type, [&](Member member) {
    Identifier *name = member.field->name;
    if (name->symbol && !isa<FieldName>(name->symbol))
      fail(msg::redefinition, name->spelling());
    // A name that two structures have can only be used with one of theirs.
    if (name->symbol)
      sharedNames.insert(name);
    if (sharedNames.contains(name)) {
      name->symbol = nullptr;
      return;
    }
    Field &field = context.redefine<FieldName>(name).field;
    field = *member.field;
    field.offset = member.offset;
  });
}

const Token *Structures::emptyInitializer() {
  static constexpr char brackets[SourceFile::padding] = "<>";
  TokenList tokens;
  context.lexer(brackets).finish(tokens);
  return context.arena.copy(ArrayRef(tokens)).data();
}

void Structures::abandon() {
  std::string name = open.front().name->spelling().str();
  context.report({msg::notInStructure, {}, {}, "is '" + name + " ENDS' missing?"});
  while (isOpen())
    finishInnermost();
}

} // namespace omasm
