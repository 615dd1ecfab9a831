#include "Objects/Classes.h"

#include "Lex/Characters.h"
#include "Objects/Messages.h"

namespace omasm {

void Classes::add(Class &added) {
  finished.push_back(&added);
  byType[added.type] = &added;
  byPrefix.try_emplace(context.identifiers.intern(added.abbreviation), &added);
  byPrefix[added.type->name] = &added;
  prefixLengths.insert(added.name.size());
  prefixLengths.insert(added.abbreviation.size());
}

Class *Classes::find(const Token &name) const { return find(typeNamedBy(name.meaning())); }

Class &Classes::named(const Token &name) const {
  if (Class *found = find(name))
    return *found;
  if (name.is(TokenKind::End))
    Cursor(&name).reject();
  Hint note = context.suggest(name.text(), [this](NearestName &nearest) {
    for (const Class *known : finished)
      nearest.consider(known->name);
  });
  throw Error{msg::unknownClass, name.text().str(), name.text(), note};
}

Class &Classes::named(const WordArgument &argument) const {
  if (argument.tokens.size() != 1)
    failAt(argument.text(), msg::unknownClass, argument.text());
  return named(argument.tokens.front());
}

const Class &Classes::takeBase(Cursor &tokens) const {
  if (!find(*tokens))
    tokens.acceptWord("interface");
  return named(tokens.take());
}

Class *Classes::withPrefix(StringRef prefix) const {
  // Every start of a name may be tried, and interning them all would take the square of its length.
  if (!prefixLengths.contains(prefix.size()))
    return nullptr;
  return byPrefix.lookup(context.identifiers.intern(prefix));
}

MethodName Classes::methodName(const WordArgument &argument) const {
  Identifier *expanded = argument.name();
  StringRef written = argument.spelling;
  if (expanded && written == expanded->spelling())
    return {expanded, expanded->spelling()};
  if (written.empty() || !startsName(written.front()) || leadingWord(written) != written) {
    if (!expanded)
      failAt(argument.text(), msg::unknownMethod, argument.text());
    written = argument.text(); // a macro function has made it
  }
  return {expanded ? expanded : context.identifiers.intern(written), context.arena.copy(written)};
}

MethodName Classes::withConstructorAlias(const Class &type, MethodName name) const {
  const bool isAlias =
      name.written.equals_insensitive("init") || name.written.equals_insensitive("constructor");
  if (!isAlias || type.findCallable(name.identifier) || type.nonVirtuals.contains(name.identifier))
    return name;
  return {context.identifiers.intern("Init"), "Init"};
}

void Classes::offerMethods(const Class &searched, NearestName &nearest) const {
  auto considerMethods = [&](const Class &declarer) {
    for (const Class *ancestor : declarer.lineage())
      for (const Method &method : ancestor->methods)
        nearest.consider(method.name.written);
  };
  considerMethods(searched);
  for (const Class::Implemented &implemented : searched.allInterfaces())
    considerMethods(*implemented.interface);
  context.identifiers.forEach([&](const Identifier &procedure) {
    if (!signatureOfProcedure(&procedure))
      return;
    for (const Class *ancestor : searched.lineage())
      for (StringRef prefix : {ancestor->name, ancestor->abbreviation})
        if (StringRef rest = procedure.spelling();
            rest.consume_front(prefix) && rest.consume_front("_"))
          nearest.consider(rest);
  });
}

void Classes::failNoMethod(const Class &searched, MethodName name) const {
  Hint note =
      context.suggest(name.written, [&](NearestName &nearest) { offerMethods(searched, nearest); });
  throw Error{msg::unknownMethod, (searched.name + "." + name.written).str(), name.written, note};
}

} // namespace omasm
