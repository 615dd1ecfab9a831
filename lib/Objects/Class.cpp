#include "Objects/Class.h"

#include "Basic/NearestName.h"
#include "Lex/Characters.h"

namespace omasm {

static const Signature *signatureOfType(const Identifier *name) {
  const Type *type = name ? typeNamedBy(name->symbol) : nullptr;
  return type ? type->signature : nullptr;
}

const Signature *signatureOfProcedure(const Identifier *name) {
  const auto *label = dyn_cast_or_null<Label>(name->symbol);
  return label ? label->signature() : nullptr;
}

bool Method::isClassic() const { return signatureOfType(classicType); }

const Signature &Method::signature() const {
  static constexpr Signature none; // after an error in its declaration
  const Signature *signature = declared ? declared : signatureOfType(typeName());
  return signature ? *signature : none;
}

bool Class::isClassic() const {
  if (usesNewWords)
    return false;
  return methods.empty() ? base && base->isClassic()
                         : llvm::any_of(methods, std::mem_fn(&Method::isClassic));
}

const Method *Class::find(const Identifier *method) const {
  for (const Class *ancestor : lineage())
    if (const Method *found = ancestor->methodsByName.lookup(method))
      return found;
  return method->spelling().equals_insensitive("destructor") ? destructor : nullptr;
}

const Method *Class::findCallable(const Identifier *method) const {
  if (const Method *found = find(method))
    return found;
  for (const Class *ancestor : lineage())
    for (const Implemented &implemented : ancestor->interfaces)
      if (const Method *found = implemented.interface->find(method))
        return found;
  return nullptr;
}

const Class::Implemented *Class::findInterface(const Class &interface) const {
  // The oldest one, so that an object gives the same pointer through any of its classes.
  if (const Implemented *inherited = base ? base->findInterface(interface) : nullptr)
    return inherited;
  const auto *found = llvm::find_if(
      interfaces, [&](const Implemented &own) { return own.interface->derivesFrom(interface); });
  return found == interfaces.end() ? nullptr : found;
}

SmallVector<Class::Run, 3> Class::templateRuns(int32_t limit) const {
  SmallVector<Run, 3> runs;
  int32_t used = 0;
  auto add = [&](int32_t from, int32_t to) {
    if (int32_t length = std::min(to - from, limit - used); length > 0) {
      runs.push_back({from, used, length});
      used += length;
    }
  };
  int32_t start = hasWholeTemplate ? 0 : baseSize();
  if (start)
    add(0, 4);
  if (tableOffset && tableOffset >= start) {
    add(start, tableOffset);
    start = tableOffset + 4;
  }
  add(start, interfaces.empty() ? size() : interfaces.front().offset);
  return runs;
}

void Classes::add(Class &added) {
  finished.push_back(&added);
  byType[added.type] = &added;
  byPrefix.try_emplace(context.identifiers.intern(added.abbreviation), &added);
  byPrefix[added.type->name] = &added;
}

Class *Classes::find(const Token &name) const { return find(typeNamedBy(name.meaning())); }

Class &Classes::named(const Token &name) const {
  if (Class *found = find(name))
    return *found;
  if (name.is(TokenKind::End))
    Cursor(&name).reject();
  NearestName nearest(name.text());
  for (const Class *known : finished)
    nearest.consider(known->name);
  failWithNote(msg::unknownClass, name.text(), nearest.note(), name.text());
}

Class &Classes::named(const Argument &argument) const {
  if (argument.tokens.size() != 1)
    failAt(argument.text(), msg::unknownClass, argument.text());
  return named(argument.tokens.front());
}

Class *Classes::withPrefix(StringRef prefix) const {
  return byPrefix.lookup(context.identifiers.intern(prefix));
}

MethodName Classes::methodName(const Argument &argument) const {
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

void Classes::failNoMethod(const Class &searched, MethodName name) const {
  NearestName nearest(name.written);
  auto considerMethods = [&](const Class &declarer) {
    for (const Class *ancestor : declarer.lineage())
      for (const Method &method : ancestor->methods)
        nearest.consider(method.name.written);
  };
  considerMethods(searched);
  for (const Class *ancestor : searched.lineage())
    for (const Class::Implemented &implemented : ancestor->interfaces)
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
  failWithNote(msg::unknownMethod, searched.name + "." + name.written, nearest.note(),
               name.written);
}

} // namespace omasm
