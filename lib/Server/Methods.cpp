#include "Server/Methods.h"

#include "Objects/DirectiveTable.h"

namespace omasm::server {

SmallVector<Callable> methodsOf(const Class &type) {
  SmallVector<Callable> found;
  const auto add = [&](const Class &declarer) {
    for (const Class *owner : declarer.lineage()) {
      for (const Method &method : owner->methods)
        found.push_back(
            {owner, method.name.identifier, method.name.written, method.location, &method});
      for (const auto &[identifier, declared] : owner->nonVirtuals)
        found.push_back(
            {owner, identifier, declared.name, declared.location, nullptr, declared.procedure});
    }
  };
  add(type);
  for (const Class::Implemented &implemented : type.allInterfaces())
    add(*implemented.interface);
  return found;
}

static const Class *classOf(const Classes &classes, const Type *type) {
  return classes.find(type && type->isPointer() ? type->pointee() : type);
}

/// The class that is being declared, or else the one that the procedure is named after.
static const Class *enclosingClass(const Statement &statement) {
  if (statement.state.openClass || !statement.state.procedure)
    return statement.state.openClass;
  const StringRef name = statement.state.procedure->spelling();
  for (size_t at = name.rfind('_'); at != StringRef::npos; at = name.rfind('_', at))
    if (const Class *owner = statement.analysis.trace.classes->withPrefix(name.take_front(at)))
      return owner;
  return nullptr;
}

/// A call is `object.method`, `object, method` or `object, class, method`.
static const Class *receiverIn(const Statement &statement, const Statement::Call &call,
                               size_t index) {
  const Classes &classes = *statement.analysis.trace.classes;
  const ArrayRef<size_t> arguments = call.arguments;
  if (arguments.size() == 1 && statement[index - 1].is('.'))
    return classOf(classes, statement.typeOf(arguments[0], index - 1));
  if (index != arguments.back())
    return nullptr;
  if (arguments.size() == 2)
    return classOf(classes, statement.typeOf(arguments[0], index - 1));
  return arguments.size() == 3 ? classes.find(statement[arguments[1]]) : nullptr;
}

const Class *receiverAt(const Statement &statement, size_t index) {
  const Classes *classes = statement.analysis.trace.classes;
  if (!classes)
    return nullptr;
  if (index == 2 && statement[1].is('.')) // Class.method PROC
    return classes->find(statement[0]);
  const std::optional<Statement::Call> call = statement.callAround(index);
  if (!call || !call->word)
    return nullptr;
  const StringRef operands = call->word->operands;
  if (operands.starts_with("object") && operands.contains("method"))
    return receiverIn(statement, *call, index);
  const bool opensWithMethod =
      operands.starts_with("method") || call->word->name.ends_with("METHOD");
  return opensWithMethod && index == call->arguments.front() ? enclosingClass(statement) : nullptr;
}

std::optional<Callable> methodAt(const Statement &statement, size_t index) {
  const Token &token = statement[index];
  const Class *receiver = token.is(TokenKind::Name) ? receiverAt(statement, index) : nullptr;
  if (!receiver)
    return std::nullopt;
  for (const Callable &callable : methodsOf(*receiver))
    if (callable.identifier == token.name ||
        statement.analysis.context.identifiers.same(callable.name, token.text()))
      return callable;
  return std::nullopt;
}

static const Label *definedLabel(const Identifier *name) {
  const auto *label = name ? dyn_cast_or_null<Label>(name->symbol) : nullptr;
  return label && label->isDefined() ? label : nullptr;
}

/// The procedure whose address the class's template has in a method's slot.
static const Label *fromTemplate(Analysis &analysis, const Class &type, const Method &method) {
  Identifiers &identifiers = analysis.context.identifiers;
  const Label *start = definedLabel(identifiers.intern(type.name + "@template"));
  if (!start || !type.templateSize || method.kind != Method::Kind::Slot)
    return nullptr;
  const Module::Section *contents = analysis.contentsOf(*start->place.segment);
  if (!contents)
    return nullptr;
  const Label *found = nullptr;
  for (const Class::Run run : type.templateRuns(*type.templateSize)) {
    const int32_t within = method.offset - run.offset;
    const int64_t slot = start->place.offset() + run.templateOffset + within;
    const auto relocation = llvm::find_if(
        contents->relocations, [&](const Module::Relocation &each) { return each.offset == slot; });
    if (within < 0 || within >= run.size || relocation == contents->relocations.end())
      continue;
    for (const Label *procedure : llvm::make_first_range(analysis.trace.scopes))
      if (procedure->isDefined() && analysis.leadsTo(*relocation, procedure->place))
        found = procedure;
  }
  return found;
}

/// What a class itself provides, in the order of MethodResolver.h. The resolver is not asked, since
/// it declares what it finds missing.
static const Label *ownProcedure(Analysis &analysis, const Class &type, const Method &method) {
  for (const auto *overrides : {&type.overrides, &type.constructorOverrides})
    if (const Label *named = definedLabel(overrides->lookup(&method).procedure))
      return named;
  if (const Label *stored = fromTemplate(analysis, type, method))
    return stored;
  Identifiers &identifiers = analysis.context.identifiers;
  for (const StringRef prefix : {type.name, type.abbreviation})
    if (const Label *named = definedLabel(identifiers.intern(prefix + "_" + method.name.written)))
      return named;
  return nullptr;
}

SmallVector<const Label *> implementationsOf(Analysis &analysis, const Callable &callable) {
  SmallVector<const Label *> found;
  const auto add = [&](const Label *procedure) {
    if (procedure && !llvm::is_contained(found, procedure))
      found.push_back(procedure);
  };
  add(definedLabel(callable.procedure));
  if (callable.method)
    for (const Class *type : analysis.trace.classes->all())
      if (type->derivesFrom(*callable.owner) || type->findInterface(*callable.owner))
        add(ownProcedure(analysis, *type, *callable.method));
  return found;
}

} // namespace omasm::server
