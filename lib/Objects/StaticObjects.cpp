#include "Objects/StaticObjects.h"

#include "Objects/Messages.h"

namespace omasm {

static bool opensList(const Token &token) { return token.is('<') || token.is('{'); }

static bool closesItem(const Token &token) {
  return token.is(TokenKind::End) || token.is(',') || token.is('>') || token.is('}') ||
         token.is(')');
}

static TokenSpan takeItem(Cursor &tokens) {
  const Token *start = tokens.position();
  for (int open = 0; !tokens.atEnd() && (open != 0 || !closesItem(*tokens)); tokens.take()) {
    if (opensList(*tokens) || tokens->is('('))
      ++open;
    else if (closesItem(*tokens) && !tokens->is(','))
      --open;
  }
  return {start, tokens.position()};
}

/// A union starts out as its first field, so only that one can have objects from the start.
static ArrayRef<Field> initializedFields(const Type &type) {
  return type.kind == Type::Kind::Union ? type.fields.take_front() : type.fields;
}

bool StaticObjects::holdsObjects(const Type &type) {
  if (!type.isAggregate())
    return false;
  if (const Class *found = classes.find(&type))
    return found->kind != Class::Kind::Foreign;
  if (const auto known = holders.find(&type); known != holders.end())
    return known->second;
  const bool holds = llvm::any_of(initializedFields(type),
                                  [this](const Field &field) { return holdsObjects(*field.type); });
  holders[&type] = holds;
  return holds;
}

bool StaticObjects::embedsObjects(const Class &type) {
  const ArrayRef<Field> own = type.type->fields.drop_front(type.base ? 1 : 0);
  return llvm::any_of(own, [this](const Field &field) { return holdsObjects(*field.type); }) ||
         (type.base && embedsObjects(*type.base));
}

/// Unless `counts`, the structure is no object of its own, as a base is not.
void StaticObjects::findObjects(const Type &type, int64_t offset, bool counts, Contents &contents) {
  context.budget.charge(1);
  const Class *own = classes.find(&type);
  if (own && counts && own->kind == Class::Kind::Class)
    contents.objects.emplace_back(offset, own);
  for (const Field &field : initializedFields(type)) {
    const bool isBase = own && own->base && &field == &type.fields.front();
    const int64_t count = holdsObjects(*field.type) ? field.extent.count : 0;
    for (int64_t index = 0; index < count; ++index)
      findObjects(*field.type, offset + field.offset + (index * field.type->size), !isBase,
                  contents);
  }
}

// These read an initializer that has been assembled. Those for lists and items give their count.

int64_t StaticObjects::readList(const Type &type, Cursor &tokens, int64_t offset,
                                Contents &contents) {
  int64_t count = readItem(type, tokens, offset, contents);
  while (tokens.accept(',') && !tokens.atEnd())
    count += readItem(type, tokens, offset + (count * type.size), contents);
  return count;
}

int64_t StaticObjects::readItem(const Type &type, Cursor &tokens, int64_t offset,
                                Contents &contents) {
  context.budget.charge(1);
  Cursor inside = tokens;
  const TokenSpan item = takeItem(tokens);
  if (item.size() > 2 && !opensList(item.front())) { // count DUP (items)
    const int64_t times = evaluator.parseNumber(inside);
    if (!inside.accept(Keyword::Dup))
      inside.reject();
    inside.expect('(');
    int64_t count = 0;
    for (int64_t done = 0; done < times; ++done) {
      Cursor body = inside;
      count += readList(type, body, offset + (count * type.size), contents);
    }
    return count;
  }
  if (item.size() > 1)
    inside.take();
  for (const Field &field : initializedFields(type)) {
    readDefault(field, offset + field.offset, contents);
    if (item.size() <= 2)
      continue;
    readField(field, inside, offset + field.offset, contents);
    inside.accept(',');
  }
  return 1;
}

void StaticObjects::readField(const Field &field, Cursor &tokens, int64_t offset,
                              Contents &contents) {
  Cursor inside = tokens;
  const TokenSpan item = takeItem(tokens);
  if (item.empty())
    return;
  if (!holdsObjects(*field.type)) {
    const bool isNumber = item.size() == 1 && item.front().is(TokenKind::Integer);
    const bool isEmpty =
        isNumber ? item.front().value == 0 : item.front().is(Keyword::Uninitialized);
    if (!isEmpty && !item.front().spells("null"))
      contents.given[offset] = isNumber;
  } else if (field.isArray && opensList(item.front())) {
    inside.take();
    readList(*field.type, inside, offset, contents);
  } else {
    readItem(*field.type, inside, offset, contents);
  }
}

void StaticObjects::readDefault(const Field &field, int64_t offset, Contents &contents) {
  if (!field.initializer)
    return;
  Cursor tokens(field.initializer);
  if (holdsObjects(*field.type))
    readList(*field.type, tokens, offset, contents);
  else
    readField(field, tokens, offset, contents);
}

/// `end` is the label after the `size` bytes of a definition.
void StaticObjects::fill(const Identifier *end, int64_t size, const Contents &contents) {
  int64_t next = size;
  for (const auto &[start, type] : contents.objects) {
    for (const auto &[within, target] : pointers.forData(*type)) {
      const int64_t offset = start + within;
      if (contents.given.lookup(offset))
        failWithNote(msg::valueForPointer, type->name + " has one at offset " + Twine(within),
                     "the pointers to its destructor and its table count as fields: skip each "
                     "with a comma");
      if (contents.given.contains(offset))
        continue;
      if (offset != next)
        declarer.declare("ORG", end, '-', size - offset);
      out.emitPointer(out.named(target).offset());
      next = offset + context.wordSize();
    }
  }
}

void StaticObjects::fillLater(int64_t size, Contents contents) {
  const Identifier *segment = context.identifiers.intern(context.segment->name);
  const std::string name = helpers.uniqueName("objects");
  const Identifier *end = generatedName(context, name);
  declarer.declare(end, "LABEL", "BYTE");
  helpers.later([=, this, contents = std::move(contents)] {
    for (const auto &[start, type] : contents.objects)
      pointers.forData(*type); // which may declare names
    const Identifier *resumption = generatedName(context, name + "@resume");
    declarer.declare(segment, "SEGMENT");
    declarer.declare(resumption, "LABEL", "BYTE");
    try {
      fill(end, size, contents);
    } catch (const Error &error) {
      context.report(error);
    }
    declarer.declare("ORG", resumption);
    declarer.declare(segment, "ENDS");
  });
}

void StaticObjects::emitDefaults(const Class &type) {
  declarer.declare(type.type->name, '<', '>');
  if (!embedsObjects(type))
    return;
  Contents contents;
  for (const Field &field : type.type->fields)
    readDefault(field, field.offset, contents);
  findObjects(*type.type, 0, /*counts=*/false, contents);
  fillLater(type.size(), std::move(contents));
}

bool StaticObjects::intercept(Line line, ArrayRef<Token> tokens) {
  const bool isNamed = tokens[0].isFreeName() && typeParser.named(tokens[1]);
  const Type *type = typeNamedBy(tokens[isNamed ? 1 : 0].meaning());
  if (!type || !context.segment || followsName(tokens[1].keyword) || !holdsObjects(*type))
    return false;
  if (context.segment->contents == Segment::Contents::Uninitialized)
    return false;
  const Class *own = classes.find(type);
  if (isNamed && own && own->isOverAligned())
    declarer.declare("ALIGN", std::min<int64_t>(own->alignment, context.segment->alignment));
  const Place start = emitter.here();
  declarer.passOn(line, tokens);
  if (emitter.here() == start) // it is a field
    return true;

  Contents contents;
  Cursor items(&tokens[isNamed ? 2 : 1]);
  const int64_t count = readList(*type, items, 0, contents);
  if (count * type->size > emitter.here().offset()) // it has a mistake, which will be reported
    return true;
  for (int64_t index = 0; index < count; ++index)
    findObjects(*type, index * type->size, /*counts=*/true, contents);
  fillLater(count * type->size, std::move(contents));
  return true;
}

} // namespace omasm
