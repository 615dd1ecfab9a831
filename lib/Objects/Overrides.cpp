#include "Objects/Overrides.h"

namespace omasm {

static Register takeObjectRegister(const Argument &argument) {
  Register chosen = argument.name() ? argument.name()->reg : Register{};
  if (chosen.kind != RegisterClass::Dword)
    failAt(argument.text(), msg::wrongWordOperands, "a 32-bit register must hold the object");
  return chosen;
}

void Overrides::setObject(ArrayRef<Argument> arguments) {
  Register chosen = takeObjectRegister(arguments[0]);
  if (!arguments[1].name() || !model.core.typeParser.named(arguments[1].tokens.front()))
    classes.named(arguments[1]);
  out("ASSUME ", chosen, ":PTR ", arguments[1].text());
  llvm::erase(objectRegisters, chosen);
  objectRegisters.push_back(chosen);
  stack.load(chosen, stack.self());
}

void Overrides::releaseObject(ArrayRef<Argument> arguments) {
  out("ASSUME ", takeObjectRegister(arguments[0]), ":NOTHING");
}

std::pair<Register, Class *> Overrides::overriddenObject() const {
  SmallVector<Register, 8> candidates{reg::edi};
  llvm::append_range(candidates, llvm::reverse(objectRegisters));
  for (Register candidate : candidates)
    if (const Type *held = context.environment().assumptions.typeOf(candidate))
      if (Class *type = classes.find(held->pointee()))
        return {candidate, type};
  failWithNote(msg::misplacedWord, "OVERRIDE needs an object",
               "write it inside a CLASS, or after SetObject");
}

/// `procedure` is null if the new code is only known at run time.
void Overrides::recordOverride(Class &assumed, const Method &method, const Identifier *procedure,
                               bool isConditional) {
  Class *constructed = nullptr;
  if (const Identifier *current = model.owners.current())
    model.owners.forEachReading(current->spelling(), [&](Class &type, StringRef suffix) {
      if (context.identifiers.same(suffix, "Init") && type.derivesFrom(assumed))
        constructed = &type;
    });
  if (procedure) {
    model.owners.claim(procedure, constructed ? *constructed : assumed);
    out.later([this, procedure, &method, place = out.keptLocation()] {
      model.survey.checkSignature(procedure, method, place);
    });
  }
  if (!constructed)
    return;
  auto [entry, isNew] = constructed->constructorOverrides.insert({&method, {procedure}});
  entry->second.isCertain &= procedure && procedure == entry->second.procedure && !isConditional;
}

void Overrides::override(ArrayRef<Argument> arguments, bool isConditional) {
  auto [object, type] = overriddenObject();
  MethodName name = classes.methodName(arguments[0]);
  const Method *method = type->findCallable(name.identifier);
  if (!method)
    classes.failNoMethod(*type, name);
  if (method->kind != Method::Kind::Slot)
    failWithNote(msg::sharedOverride, name.written,
                 "write OVERRIDE " + name.written +
                     " in a derived CLASS, or declare it with CMETHOD");
  if (arguments.size() != 2)
    fail(msg::wrongWordOperands, "outside a CLASS, write OVERRIDE method, procedure");
  model.owners.checkAccess(*type, name.identifier);

  Operand code = stack.read(arguments[1]);
  ArrayRef<Token> tokens = arguments[1].tokens;
  bool hasOperator = tokens.front().is(Keyword::Offset) || code.isAddress;
  const Identifier *procedure =
      tokens.size() == 1U + hasOperator ? tokens.back().identifier() : nullptr;
  const auto *label = dyn_cast_or_null<Label>(procedure ? procedure->symbol : nullptr);
  if (!code.value.isUnknown && !(label && label->isCode()))
    procedure = nullptr;
  recordOverride(*type, *method, procedure, isConditional);

  Pointer slot{object, method->offset};
  out.remark(type->name, ".", name.written);
  if (procedure)
    return out("mov ", slot, ", OFFSET ", procedure);
  if (!code.value.isMemory() && !code.isAddress)
    return out("mov ", slot, ", ", code.text);
  stack.push(code, 4, reg::scratch);
  out("pop ", slot);
  stack.depth -= 4;
}

} // namespace omasm
