#include "Asm/TypeDirectives.h"

#include "Asm/Messages.h"
#include "Expr/CapturedTokens.h"

namespace omasm {

void defineTypedef(Context &context, TypeParser &typeParser, const Token &name, Cursor tokens) {
  const Type *type = nullptr;
  if (tokens.accept(Keyword::Proto)) {
    type = typeParser.parsePrototype(tokens);
  } else if (tokens.atEnd()) { // void, as H2INC writes it
    type = context.arena.make<Type>(Type{.kind = Type::Kind::Struct, .name = name.name});
  } else {
    type = typeParser.parse(tokens);
    tokens.expectEnd();
  }
  const Type *earlier = typeNamedBy(name.meaning());
  if (!earlier)
    context.define<TypeName>(name).type = type;
  else if (!sameType(earlier, type))
    failAt(name.text(), msg::typeConflict, name.text());
}

/// `name:width [= default]`
static Field parseRecordField(Evaluator &evaluator, Cursor &tokens, unsigned &bitsLeft) {
  Field field{tokens.takeName().name};
  tokens.expect(':');
  int64_t width = evaluator.parseNumber(tokens);
  if (width <= 0)
    fail(msg::tooFewBits, field.name->spelling());
  if (width > bitsLeft)
    fail(msg::tooManyBits, field.name->spelling());
  field.width = width;
  bitsLeft -= width;
  if (tokens.accept('=')) {
    field.initializer = captureTokens(evaluator, tokens).tokens;
    evaluator.parseNumber(tokens);
  }
  return field;
}

void defineRecord(Context &context, Evaluator &evaluator, const Token &name, Cursor tokens) {
  SmallVector<Field, 16> fields;
  unsigned bitsLeft = 8 * context.wordSize();
  do
    fields.push_back(parseRecordField(evaluator, tokens, bitsLeft));
  while (tokens.accept(','));
  tokens.expectEnd();

  // The first field takes the highest bits.
  int32_t bits = 0;
  for (Field &field : llvm::reverse(fields)) {
    field.offset = bits;
    bits += field.width;
  }
  if (const Type *earlier = typeNamedBy(name.meaning())) {
    if (!llvm::equal(earlier->fields, fields, [](const Field &a, const Field &b) {
          return a.name == b.name && a.width == b.width;
        }))
      failAt(name.text(), msg::recordRedefinition, name.text());
    return;
  }

  Type *type = context.arena.make<Type>(Type{Type::Kind::Record});
  type->size = llvm::PowerOf2Ceil(llvm::divideCeil(bits, 8));
  type->name = name.name;
  context.define<TypeName>(name).type = type;
  for (Field &field : fields) {
    field.type = context.types.ofSize(type->size);
    if (field.name->symbol)
      context.report(msg::redefinition, field.name->spelling());
    else
      context.redefine<FieldName>(field.name).field = field;
  }
  type->fields = context.arena.copy(ArrayRef(fields));
}

} // namespace omasm
