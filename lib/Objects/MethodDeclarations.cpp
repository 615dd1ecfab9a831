#include "Objects/MethodDeclarations.h"

#include "Objects/Messages.h"

#include "llvm/ADT/StringExtras.h"

namespace omasm {

static bool isDestructorName(MethodName name) {
  return name.written.equals_insensitive("destructor");
}

static bool isVariadic(ArrayRef<WordArgument> parameters) {
  return !parameters.empty() && parameters.back().tokens.back().is(Keyword::VarArg);
}

/// Takes the parameters that follow a method's name. Gives true if `flag` is among them.
static bool takeParameters(ArrayRef<WordArgument> arguments, StringRef flag,
                           SmallVectorImpl<WordArgument> &parameters) {
  bool hasFlag = false;
  for (const WordArgument &argument : arguments) {
    if (argument.name() && argument.tokens.front().spells(flag))
      hasFlag = true;
    else if (argument.text().contains(':'))
      parameters.push_back(argument);
    else
      failAt(argument.text(), msg::wrongWordOperands, "a parameter is written name:TYPE or :TYPE");
  }
  return hasFlag;
}

StringRef MethodDeclarations::keepText(ArrayRef<WordArgument> parameters) const {
  const auto texts = llvm::map_range(parameters, std::mem_fn(&WordArgument::text));
  return parameters.empty() ? "" : context.arena.copy(StringRef(llvm::join(texts, ", ")));
}

/// Appends what follows PROTO.
void MethodDeclarations::addSignature(Declarer::Statement &prototype,
                                      ArrayRef<WordArgument> parameters) const {
  if (isVariadic(parameters))
    prototype.add(Language::C);
  else if (open->kind == Class::Kind::Foreign || context.settings.language == Language::None)
    prototype.add(Language::Stdcall);
  prototype.add(' ', ':', declarer.pointerType());
  for (const WordArgument &parameter : parameters)
    prototype.add(',', parameter.tokens);
}

void MethodDeclarations::defineType(Method &method, ArrayRef<WordArgument> parameters) {
  method.isThisCall = open.isThisCall && !isVariadic(parameters);
  method.parameters = keepText(parameters);
  method.ownType = nameOf(open->name + "@" + method.name.identifier->spelling() + "@Proto");
  Declarer::Statement prototype(declarer);
  addSignature(prototype.add(method.ownType, "TYPEDEF", "PROTO"), parameters);
  try {
    declarer.assemble(prototype);
  } catch (const Error &error) {
    if (!method.ownType->symbol) // its calls are then no mistakes
      declarer.declare(method.ownType, "TYPEDEF", "PROTO", "C", ' ', ':', declarer.pointerType(),
                       ',', ' ', ':', "VARARG");
    context.report(error);
  }
}

Method &MethodDeclarations::addMethod(MethodName name, Method::Kind kind,
                                      ArrayRef<WordArgument> parameters) {
  Method &method = open->methods.emplace_back(name, &*open, kind, helpers.keptLocation());
  open->methodsByName[name.identifier] = &method;
  if (parameters.empty())
    method.classicType = nameOf(open->abbreviation + "_" + name.written + "Pto");
  method.isThisCall = open.isThisCall;
  if (!method.isClassic())
    defineType(method, parameters);
  if (!parameters.empty() || method.isClassic())
    method.declared = &method.signature();
  open.restrict(name.identifier);
  return method;
}

void MethodDeclarations::addSlot(Method &method, const WordArgument *name) {
  // A member cannot have the name of an instruction or a macro, but a method can.
  const Identifier *word = method.name.identifier;
  bool isTaken = name && (!name->name() || !name->tokens.front().isFreeName() ||
                          isa_and_nonnull<Macro>(word->symbol));
  method.member = isTaken ? context.identifiers.intern("_" + word->spelling()) : word;
  open.checkNewField(method.member);
  method.offset = open->destructor ? open->pointerSize : 0; // until ENDS tells
  if (!open->destructor)
    open->destructor = &method;
  const Identifier *pointer = nameOf(open->name + "@" + word->spelling() + "@Ptr");
  declarer.declare(pointer, "TYPEDEF", "PTR", method.typeName());
  declarer.declare(method.member, pointer, "?");
}

void MethodDeclarations::ensureDestructor() {
  open.hasNoMembers = false;
  if (open->destructor || open->kind == Class::Kind::Foreign)
    return;

  Access chosen = std::exchange(open.access, Access::Public);
  addSlot(addMethod({destructorName, "destructor"}, Method::Kind::Slot, {}), nullptr);
  open.access = chosen;
  open->hasImplicitDestructor = true;
}

void MethodDeclarations::adoptAsDestructor(Identifier *field) {
  open->destructor = &addMethod({field, "destructor"}, Method::Kind::Slot, {});
}

/// In a classic class the first slot is the destructor's, whatever it is called. The layout cannot
/// wait for a BEGIN_INIT to prove the class classic, so this goes by the declarations before it.
bool MethodDeclarations::isClassicOpening(MethodName name) const {
  return !open->destructor && !open->usesNewWords &&
         typeNamedBy(nameOf(open->abbreviation + "_" + name.written + "Pto")->symbol) &&
         (open->kind == Class::Kind::Interface || nameOf(open->name + "_Init")->symbol);
}

void MethodDeclarations::declareMethod(Method::Kind kind, ArrayRef<WordArgument> arguments) {
  Class &type = open.expect(kind == Method::Kind::Slot ? "CMETHOD" : "VMETHOD");
  MethodName name = classes.methodName(arguments.front());
  SmallVector<WordArgument, 4> parameters;
  const bool isAbstract = takeParameters(arguments.drop_front(), "abstract", parameters);
  type.usesNewWords |= arguments.size() > 1 || kind == Method::Kind::Virtual;
  if (type.kind == Class::Kind::Foreign)
    kind = Method::Kind::Foreign;
  else if (isDestructorName(name) && !parameters.empty())
    failAt(parameters.front().text(), msg::argumentCount, "a destructor takes 0");
  else if (isDestructorName(name) && (type.base || type.hasImplicitDestructor))
    return; // every class has that slot

  if (const Method *earlier = type.find(name.identifier);
      earlier && earlier->name.identifier == name.identifier)
    failWithNote(msg::redefinition, name.written,
                 earlier->owner == &type ? "" : "write OVERRIDE to replace a base's method");
  if (type.nonVirtuals.contains(name.identifier))
    fail(msg::redefinition, name.written);
  if (!isDestructorName(name) && !isClassicOpening(name))
    ensureDestructor();
  else if (kind == Method::Kind::Virtual)
    kind = Method::Kind::Slot;
  open.hasNoMembers = false;

  Method &method = addMethod(name, kind, parameters);
  method.isAbstract = isAbstract || type.kind == Class::Kind::Interface;
  if (kind == Method::Kind::Slot)
    return addSlot(method, &arguments.front());
  method.offset = type.tableSize;
  type.tableSize += type.pointerSize;
  if (kind == Method::Kind::Virtual && !method.offset)
    open.addPointer(type.name + "@table");
}

void MethodDeclarations::addNonVirtual(MethodName name, ArrayRef<WordArgument> parameters) {
  if (open->kind != Class::Kind::Class)
    fail(msg::misplacedWord, "an interface has only virtual methods");
  const Identifier *procedure = nameOf(open->name + "_" + name.written);
  const Class::NonVirtual declared{name.written, procedure, keepText(parameters),
                                   helpers.keptLocation()};
  const bool isNew = open->nonVirtuals.insert({name.identifier, declared}).second;
  if (!isNew)
    fail(msg::redefinition, name.written);
  open->usesNewWords = true;
  open.restrict(name.identifier);
  Declarer::Statement prototype(declarer);
  addSignature(prototype.add(procedure, "PROTO"), parameters);
  declarer.assemble(prototype);
}

void MethodDeclarations::declareNonVirtual(ArrayRef<WordArgument> arguments) {
  const Class &type = open.expect("NMETHOD");
  const MethodName name = classes.methodName(arguments.front());
  if (const Method *earlier = type.find(name.identifier))
    failWithNote(msg::redefinition, name.written,
                 earlier->owner == &type ? "" : "write OVERRIDE to replace a base's method");
  SmallVector<WordArgument, 4> parameters;
  takeParameters(arguments.drop_front(), "", parameters);
  addNonVirtual(name, parameters);
}

void MethodDeclarations::declareConstructor(ArrayRef<WordArgument> arguments) {
  Class &type = open.expect("CONSTRUCTOR");
  SmallVector<WordArgument, 4> parameters;
  type.constructorCanFail = takeParameters(arguments, "canfail", parameters);
  addNonVirtual({nameOf("Init"), "Init"}, parameters);
}

void MethodDeclarations::declareDestructor() {
  open.expect("DESTRUCTOR");
  addNonVirtual({destructorName, "destructor"}, {});
}

void MethodDeclarations::override(ArrayRef<WordArgument> arguments) {
  MethodName name = classes.methodName(arguments.front());
  const Method *method = open->findCallable(name.identifier);
  if (!method)
    classes.failNoMethod(*open, name);
  if (open->kind == Class::Kind::Foreign || (method->owner == &*open && !method->isDestructor()))
    failWithNote(msg::misplacedWord, "OVERRIDE in the class that declares " + name.written,
                 "its code is " + open->name + "_" + name.written);
  const Identifier *procedure = arguments.size() > 1 ? arguments[1].name() : nullptr;
  if (arguments.size() > 1 && !procedure)
    failAt(arguments[1].text(), msg::wrongWordOperands, "write OVERRIDE method[, procedure]");
  const bool isNew =
      open->overrides.insert({method, {procedure, true, helpers.keptLocation()}}).second;
  if (!isNew)
    fail(msg::redefinition, name.written);
  if (procedure)
    procedureIndex.associate(procedure, *open);
  open->usesNewWords = true;
}

} // namespace omasm
