#include "Objects/SetClass.h"

#include "Objects/Messages.h"

namespace omasm {

/// `class [INHERITS [INTERFACE] base]`
const Class *SetClass::readBase(const Class &type, const WordArgument &heading) const {
  Cursor tokens(heading.tokens.data() + 1);
  if (heading.tokens.size() == 1)
    return nullptr;
  if (!tokens.acceptWord("inherits"))
    tokens.reject();
  const Class &base = classes.takeBase(tokens);
  if (tokens.position() != heading.tokens.end())
    tokens.reject();
  if (!type.base)
    failWithNote(msg::wrongBase, base.name,
                 type.name + " has no base: its first member would be " + base.name + " <>");
  if (&base != type.base)
    failWithNote(msg::wrongBase, base.name, "the base of " + type.name + " is " + type.base->name);
  return &base;
}

/// Runs the base's constructor, whose result stays, and then fills the class's own part.
void SetClass::write(const Class &type, const Class *base, const ArgumentTypes &types) {
  Thunk thunk(calls, abi.helperCall(), types);
  if (base && base->kind == Class::Kind::Class) {
    if (!base->callsSetClass) // so its constructor expects an object that has been filled
      filler.fill(type, thunk);
    if (const Implementation constructor = resolver.constructor(*base))
      filler.construct(base->callsSetClass ? *base : type, constructor, thunk);
  }
  const Register result = abi.helperCall().result();
  calls.stack.pushWord(result);
  filler.fillOwnPart(type, thunk);
  calls.stack.popWord(result);
  thunk.leave();
}

void SetClass::run(ArrayRef<WordArgument> arguments) {
  Class &type = classes.named(arguments.front().tokens.front());
  classes.latestSet = &type;
  const Class *base = readBase(type, arguments.front());
  type.expectInstantiable();
  if (arguments.size() > 1 && (!base || base->kind != Class::Kind::Class))
    fail(msg::argumentCount, "only INHERITS of a class takes arguments, for its constructor");
  const CallArgument self = reader.self();
  CallArguments passed = reader.readForLater(arguments.drop_front(), [this, base] {
    return base ? resolver.constructorSoFar(*base) : nullptr;
  });
  const ArgumentTypes types = reader.withObject(passed);
  passed.insert(passed.begin(), self);

  const bool isFirst = !type.callsSetClass;
  type.callsSetClass = true;
  type.hasWholeTemplate |= !base && type.base;
  if (const Identifier *procedure = procedureIndex.current())
    procedureIndex.associate(procedure, type);
  if (base)
    helpers.later([=, this] { verifier.checkConstructorArguments(*base, types); });
  const Identifier *routine =
      helpers.routine(type.name + (base ? "@inherit@" : "@set@") + reader.suffixFor(types),
                      [=, this, &type] { write(type, base, types); });
  calls.call(out.named(routine), {abi.helperCall(), passed});
  if (isFirst)
    declarer.declare(generatedName(context, type.name + "_initsize"), "EQU",
                     int64_t{type.size() - type.baseSize()});
}

} // namespace omasm
