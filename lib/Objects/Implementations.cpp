#include "Objects/Implementations.h"

namespace omasm {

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
      facts.state(*ancestor, "has", name.written, bool(code));
    if (code)
      return code;
  }
  return {};
}

bool Implementations::definesConstructor(const Class &type) const {
  return owners.defined().contains(out.name(type.name, "_Init"));
}

bool Implementations::hasForeignConstructor(const Class &type) const {
  return ownConstructor(type) && !definesConstructor(type);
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
    facts.state(type, "has", method.name.written, bool(code));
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
  facts.state(type, "overrides", wanted, false);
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
      facts.state(*ancestor, "has", method.name.written, false);
    else if (!introducer)
      introducer = ancestor;
  }
  return required(*introducer, method);
}

} // namespace omasm
