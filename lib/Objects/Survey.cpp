#include "Objects/Survey.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

static bool sameParameter(const Parameter &a, const Parameter &b) {
  if (!a.type || !b.type)
    return a.type == b.type;
  return a.type->size == b.type->size &&
         (a.type->kind == Type::Kind::Real) == (b.type->kind == Type::Kind::Real);
}

void Survey::checkSignature(const Identifier *procedure, const Method &method, Location fallback) {
  const Signature *actual = signatureOfProcedure(procedure);
  if (!actual || method.isClassic() || rejected.contains(procedure))
    return;
  const Signature &declared = method.signature();
  // The table of an interface leads to its procedures through adapters.
  bool sameLanguage = actual->language == declared.language || method.kind == Method::Kind::Foreign;
  if (sameLanguage && llvm::equal(actual->parameters, declared.parameters, sameParameter))
    return;
  rejected.insert(procedure);
  std::string expected = "lpTHIS";
  for (const Parameter &parameter :
       llvm::drop_begin(declared.parameters, !declared.parameters.empty()))
    expected += parameter.type ? out.text(", ", parameter.type->size, " bytes") : ", VARARG";
  const auto *place = owners.defined().find(procedure);
  llvm::SaveAndRestore atProcedure(
      context.origin, {place == owners.defined().end() ? fallback : place->second, {}});
  context.report({msg::signatureMismatch,
                  procedure->spelling().str(),
                  {},
                  out.text(method.owner->name, ".", method.name.written,
                           sameLanguage ? " takes " + expected : " has another language type")});
}

void Survey::surveyClass(const Class &type) {
  auto check = [&](const Method &method, const Identifier *procedure = nullptr) {
    if (Code code = procedure ? Code{} : implementations.ownProcedure(type, method.name))
      procedure = context.identifiers.intern(code.operand);
    if (procedure)
      checkSignature(procedure, method, method.location);
  };
  for (const Method &method : type.methods)
    check(method);
  if (type.base)
    check(*type.destructor);
  for (const auto &[method, how] : type.overrides)
    check(*method, how.procedure);
  for (const Class::Implemented &implemented : type.allInterfaces())
    for (const Class *interface : implemented.interface->lineage())
      for (const Method &method : interface->methods)
        check(method);

  if (!type.isClassic())
    facts.stateLayout(type);
  for (const auto &[method, how] : type.constructorOverrides)
    facts.state(type, "overrides", method->name.written, true);
  if (!implementations.ownConstructor(type))
    facts.state(type, "has", "template", type.templateSize.has_value());
}

/// Records a procedure CLASS_suffix, if another module could rely on there being none.
void Survey::surveyProcedure(const Class &type, StringRef suffix) {
  const Method *method = type.find(context.identifiers.intern(suffix));
  bool isOptional = !method || method->isDestructor() || method->isClassic();
  bool mayBeInTemplate =
      method &&
      (type.templateSize || (type.isClassic() && !implementations.definesConstructor(type) &&
                             implementations.ownConstructor(type)));
  if (isOptional && !mayBeInTemplate)
    facts.state(type, "has", suffix, true);
}

void Survey::run() {
  for (const Class *type : classes.all())
    if (type->kind == Class::Kind::Class)
      surveyClass(*type);
  for (const auto &[procedure, location] : owners.defined())
    owners.forEachReading(procedure->spelling(), [&](const Class &type, StringRef suffix) {
      if (type.kind == Class::Kind::Class)
        surveyProcedure(type, suffix);
    });
}

void Survey::publish() {
  facts.publish();
  // For SUPER in other modules. The module with the constructor is the one that there is one of.
  for (const Class *type : classes.all()) {
    const auto *constructor = dyn_cast_or_null<Label>(out.name(type->name, "_Init")->symbol);
    if (type->templateSize && constructor && constructor->isDefined() && !constructor->isPrivate())
      out("PUBLIC ", type->name, "@template");
  }
}

} // namespace omasm
