#include "Objects/Overrides.h"

#include "Objects/Messages.h"

namespace omasm {

Register Overrides::readRegister(const WordArgument &argument) const {
  const Register chosen = argument.name() ? argument.name()->reg : Register{};
  if (!chosen.isGeneral() || chosen.size() != context.wordSize())
    failAt(argument.text(), msg::wrongWordOperands,
           "a " + Twine(8 * context.wordSize()) + "-bit register must hold the object");
  return chosen;
}

void Overrides::setObject(ArrayRef<WordArgument> arguments) {
  const Register chosen = readRegister(arguments[0]);
  if (!arguments[1].name() || !typeParser.named(arguments[1].tokens.front()))
    classes.named(arguments[1]);
  declarer.declare("ASSUME", chosen, ':', "PTR", arguments[1].tokens);
  llvm::erase(objectRegisters, chosen);
  objectRegisters.push_back(chosen);
  stack.load(chosen, reader.self());
}

void Overrides::releaseObject(ArrayRef<WordArgument> arguments) {
  declarer.declare("ASSUME", readRegister(arguments[0]), ':', "NOTHING");
}

/// The destination index if it is assumed to point to an object, else the latest SetObject, else
/// self.
std::pair<Register, Class *> Overrides::overriddenObject() const {
  SmallVector<Register, 8> candidates{context.wordRegister(reg::DI)};
  llvm::append_range(candidates, llvm::reverse(objectRegisters));
  candidates.push_back(reader.selfRegister);
  for (const Register candidate : candidates)
    if (const Type *held = context.environment().assumptions.typeOf(candidate))
      if (Class *type = classes.find(held->pointee()))
        return {candidate, type};
  failWithNote(msg::misplacedWord, "OVERRIDE needs an object",
               "write it inside a CLASS, or after SetObject");
}

/// `procedure` is null if the new code is only known at run time.
void Overrides::recordOverride(Class &assumed, const Method &method, const Identifier *procedure) {
  Class *constructed = nullptr;
  if (const Identifier *current = procedureIndex.current())
    procedureIndex.forEachReading(current->spelling(), [&](Class &type, StringRef suffix) {
      if (context.identifiers.same(suffix, "Init") && type.derivesFrom(assumed))
        constructed = &type;
    });
  if (procedure) {
    procedureIndex.associate(procedure, constructed ? *constructed : assumed);
    helpers.later([this, procedure, &method, place = helpers.keptLocation()] {
      verifier.checkSignature(procedure, method, place);
    });
  }
  if (!constructed)
    return;
  Class::Override &known =
      constructed->constructorOverrides.insert({&method, {procedure}}).first->second;
  const bool isConditional = controlFlow.depth() != 0;
  known.isCertain &= procedure && procedure == known.procedure && !isConditional;
}

/// The procedure that is all of an argument but for OFFSET or ADDR; else null. A name that is yet
/// to come counts as one.
static const Identifier *procedureNamedBy(const WordArgument &argument, const CallArgument &code) {
  const bool hasOperator = argument.tokens.front().is(Keyword::Offset) || code.isAddress;
  if (argument.tokens.size() != (hasOperator ? 2 : 1))
    return nullptr;
  const Identifier *name = argument.tokens.back().identifier();
  const auto *label = dyn_cast_or_null<Label>(name ? name->symbol : nullptr);
  return code.operand.value.isUnknown || (label && label->isCode()) ? name : nullptr;
}

void Overrides::override(ArrayRef<WordArgument> arguments) {
  auto [object, type] = overriddenObject();
  const MethodName name = classes.methodName(arguments[0]);
  const Method *method = type->findCallable(name.identifier);
  if (!method)
    classes.failNoMethod(*type, name);
  if (method->kind != Method::Kind::Slot)
    failWithNote(msg::sharedOverride, name.written,
                 "write OVERRIDE " + name.written +
                     " in a derived CLASS, or declare it with CMETHOD");
  if (arguments.size() != 2)
    fail(msg::wrongWordOperands, "outside a CLASS, write OVERRIDE method, procedure");
  access.check(*type, name.identifier);

  const CallArgument code = reader.readWord(arguments[1]);
  const Identifier *procedure = procedureNamedBy(arguments[1], code);
  recordOverride(*type, *method, procedure);
  if (method->isDestructor())
    helpers.later([this, type] {
      for (const Class *derived : classes.all())
        if (derived->isOverAligned() && derived->derivesFrom(*type))
          failWithNote(msg::misplacedWord, derived->name + " is aligned, and keeps its destructor",
                       "write OVERRIDE destructor in the CLASS");
    });

  const Operand slot = Operand::memory(object, method->offset, context.wordSize());
  declarer.remark(type->name + "." + name.written);
  const CallArgument source =
      procedure ? CallArgument(out.named(procedure).offset(), stack.wordSize) : code;
  const Value &value = source.operand.value;
  const bool isConstant = procedure || (value.isImmediate() && !source.isAddress);
  if (value.isRegister || (isConstant && !context.isX64()))
    return out.emit(Mnemonic::Mov, {slot, source.operand});
  stack.push(source, RegisterSet(stack.scratch));
  stack.popWord(slot);
}

} // namespace omasm
