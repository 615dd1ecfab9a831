#include "Objects/Implementations.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

namespace omasm {
namespace {

bool sameParameter(const Parameter &a, const Parameter &b) {
  if (!a.type || !b.type)
    return a.type == b.type;
  return a.type->size == b.type->size &&
         (a.type->kind == Type::Kind::Real) == (b.type->kind == Type::Kind::Real);
}

/// A number for everything that modules must agree on to share objects of a class.
uint32_t fingerprint(const Class &type) {
  std::string text;
  llvm::raw_string_ostream out(text);
  out << type.size() << ' ' << (type.base ? type.base->name : "");
  for (const Field &field : type.type->fields)
    out << ' ' << (field.name ? field.name->spelling() : "") << field.offset;
  for (const Method &method : type.methods) {
    out << ' ' << method.name.written << method.offset << method.isAbstract << method.isThisCall
        << llvm::to_underlying(method.signature().language);
    for (const Parameter &parameter : method.signature().parameters)
      out << ',' << (parameter.type ? parameter.type->size : 0);
  }
  uint64_t hash = llvm::xxh3_64bits(StringRef(text).lower());
  for (const auto &[method, how] : type.overrides)
    hash += llvm::xxh3_64bits(method->name.written.lower());
  return hash & 0x7FFF'FFFF;
}

} // namespace

Code Implementations::ownProcedure(const Class &type, MethodName name) const {
  auto find = [&](StringRef prefix) -> Code {
    const Identifier *procedure = out.name(prefix, "_", name.written);
    if (!procedure->symbol && name.written != name.identifier->spelling())
      procedure = out.name(prefix, "_", name.identifier);
    const Signature *signature = signatureOfProcedure(procedure);
    return signature ? Code{procedure->spelling().str(), signature, &type} : Code{};
  };
  Code code = find(type.name);
  return code || type.name == type.abbreviation || name.written == "Init" ? code
                                                                          : find(type.abbreviation);
}

Code Implementations::nearestProcedure(const Class &type, MethodName name) {
  for (const Class *ancestor : type.lineage()) {
    Code code = ownProcedure(*ancestor, name);
    if (ancestor->kind == Class::Kind::Class)
      state(*ancestor, "has", name.written, bool(code));
    if (code)
      return code;
  }
  return {};
}

bool Implementations::definesConstructor(const Class &type) const {
  return owners.defined().contains(out.name(type.name, "_Init"));
}

bool Implementations::hasForeignConstructor(const Class &type) const {
  return ownProcedure(type, constructorName()) && !definesConstructor(type);
}

/// The class promises CLASS_method, so if it is not here it is in another module.
Code Implementations::required(const Class &type, const Method &method) {
  if (Code code = ownProcedure(type, method.name))
    return code;
  out(type.name, "_", method.name.written, " PROTO ", method.typeName());
  return ownProcedure(type, method.name);
}

Code Implementations::fromTemplate(const Class &type, const Method &method) {
  if (method.kind != Method::Kind::Slot)
    return {};
  for (Class::Run run : type.templateRuns(type.templateSize.value_or(type.size()))) {
    if (int32_t within = method.offset - run.offset; within >= 0 && within + 4 <= run.size) {
      std::string label = out.text(type.name, "_initdata");
      if (!context.identifiers.intern(label)->symbol) {
        label = out.text(type.name, "@template");
        out("EXTERNDEF ", label, ":DWORD");
      }
      return {out.text("DWORD PTR ", label, Plus{run.templateOffset + within}), &method.signature(),
              &type, true};
    }
  }
  return {};
}

Code Implementations::own(const Class &type, const Method &method) {
  if (const auto *found = type.overrides.find(&method); found != type.overrides.end()) {
    const Identifier *procedure = found->second.procedure;
    return procedure ? Code{procedure->spelling().str(), &method.signature(), &type}
                     : required(type, method);
  }
  if (Code code = type.templateSize ? fromTemplate(type, method) : Code{})
    return code;
  if ((method.owner != &type && !method.isDestructor()) || type.kind != Class::Kind::Class)
    return {};
  if (!method.isDestructor() && (method.kind != Method::Kind::Slot || !method.isClassic()) &&
      !(type.templateSize && method.kind == Method::Kind::Slot))
    return method.isAbstract ? Code{} : required(type, method);
  Code code =
      method.isAbstract && !method.isDestructor() ? Code{} : ownProcedure(type, method.name);
  if (!code || !type.isClassic())
    state(type, "has", method.name.written, bool(code));
  return code;
}

Code Implementations::initial(const Class &type, const Method &method) {
  for (const Class *ancestor : type.lineage())
    if (Code code = own(*ancestor, method))
      return code;
  return {};
}

Code Implementations::overriddenByConstructor(const Class &type, const Method &method) {
  std::string name = out.text(type.name, "_Init");
  StringRef wanted = method.name.written;
  std::string advice = out.text("write SUPER CLASS.", wanted, " for the class that declares it, ",
                                "or call the procedure by its name");
  if (const auto *found = type.constructorOverrides.find(&method);
      found != type.constructorOverrides.end()) {
    if (!found->second.isCertain)
      failWithNote(msg::unknownSuper, name + " chooses " + wanted + " at run time", advice);
    return {found->second.procedure->spelling().str(), &method.signature(), &type};
  }
  if (hasForeignConstructor(type) && method.owner != &type && !type.overrides.contains(&method) &&
      (type.isClassic() || type.templateSize))
    failWithNote(msg::unknownSuper, name + " is in another module, and may override " + wanted,
                 advice);
  state(type, "overrides", wanted, false);
  return {};
}

Code Implementations::inherited(const Class &parent, const Method &method) {
  if (method.kind == Method::Kind::Foreign)
    return parent.findInterface(*method.owner) ? implementing(parent, method) : Code{};
  for (const Class *ancestor : parent.lineage()) {
    bool declares = method.owner == ancestor || method.isDestructor();
    bool isSettled =
        method.isDestructor() || (ancestor == &parent && declares && !method.isAbstract);
    if (method.kind == Method::Kind::Slot && !isSettled && ancestor->kind == Class::Kind::Class)
      if (Code code = overriddenByConstructor(*ancestor, method))
        return code;
    if (declares && !ancestor->templateSize && ancestor->isClassic() &&
        hasForeignConstructor(*ancestor) && !ownProcedure(*ancestor, method.name))
      return fromTemplate(*ancestor, method);
    if (Code code = own(*ancestor, method))
      return code;
    if (method.owner == ancestor)
      break;
  }
  return {};
}

Code Implementations::implementing(const Class &type, const Method &method) {
  const Class *introducer = nullptr;
  for (const Class *ancestor : type.lineage()) {
    for (const auto &[overridden, how] : ancestor->overrides)
      if (overridden->name.identifier == method.name.identifier)
        return own(*ancestor, *overridden);
    if (Code code = ownProcedure(*ancestor, method.name))
      return code;
    if (ancestor->base && ancestor->base->findInterface(*method.owner))
      state(*ancestor, "has", method.name.written, false);
    else if (!introducer)
      introducer = ancestor;
  }
  return required(*introducer, method);
}

void Implementations::checkSignature(const Identifier *procedure, const Method &method,
                                     Location fallback) {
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

void Implementations::state(const Class &type, StringRef relation, StringRef name, bool holds) {
  facts[out.name(type.name, "@", relation, "@", name.lower())] |= holds;
}

void Implementations::surveyClass(const Class &type) {
  auto check = [&](const Method &method, const Identifier *procedure = nullptr) {
    if (Code code = procedure ? Code{} : ownProcedure(type, method.name))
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
  for (const Class *ancestor : type.lineage())
    for (const Class::Implemented &implemented : ancestor->interfaces)
      for (const Class *interface : implemented.interface->lineage())
        for (const Method &method : interface->methods)
          check(method);

  if (!type.isClassic())
    facts[out.name(type.name, "@layout")] = fingerprint(type);
  for (const auto &[method, how] : type.constructorOverrides)

    state(type, "overrides", method->name.written, true);
  if (!ownProcedure(type, constructorName()))
    state(type, "has", "template", type.templateSize.has_value());
}

/// Records a procedure CLASS_suffix, if another module could rely on there being none.
void Implementations::surveyProcedure(const Class &type, StringRef suffix) {
  const Method *method = type.find(context.identifiers.intern(suffix));
  bool isOptional = !method || method->isDestructor() || method->isClassic();
  bool mayBeInTemplate =
      method && (type.templateSize || (type.isClassic() && !definesConstructor(type) &&
                                       ownProcedure(type, constructorName())));
  if (isOptional && !mayBeInTemplate)
    state(type, "has", suffix, true);
}

void Implementations::survey() {
  for (const Class *type : classes.all())
    if (type->kind == Class::Kind::Class)
      surveyClass(*type);
  for (const auto &[procedure, location] : owners.defined())
    owners.forEachReading(procedure->spelling(), [&](const Class &type, StringRef suffix) {
      if (type.kind == Class::Kind::Class)
        surveyProcedure(type, suffix);
    });
}

void Implementations::publishFacts() {
  for (const auto &[name, value] : facts) {
    out(name, " EQU ", value);
    out("PUBLIC ", name);
  }
  // For SUPER in other modules. The module with the constructor is the one that there is one of.
  for (const Class *type : classes.all()) {
    const auto *constructor = dyn_cast_or_null<Label>(out.name(type->name, "_Init")->symbol);
    if (type->templateSize && constructor && constructor->isDefined() && !constructor->isPrivate())
      out("PUBLIC ", type->name, "@template");
  }
}

} // namespace omasm
