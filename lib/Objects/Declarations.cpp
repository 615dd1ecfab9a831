#include "Objects/Declarations.h"

#include "Expr/Arithmetic.h"
#include "Objects/Messages.h"

#include "llvm/ADT/StringExtras.h"

namespace omasm {

static bool isDestructorName(MethodName name) {
  return name.written.equals_insensitive("destructor");
}

Class &Declarations::openClassOrFail(StringRef word) const {
  if (!open)
    fail(msg::misplacedWord, word + " belongs between CLASS and ENDS");
  return *open;
}

/// The STRUCT has just been opened.
Class &Declarations::begin(const Token &name, Class::Kind kind) {
  open = &classes.create(context.arena.copy(name.text()), kind);
  open->type = typeNamedBy(name.meaning());
  const Sources &sources = context.sources;
  open->isShared = sources.frame(sources.inFile(context.origin.location)).caller.frame != 0;
  classes.declaring = open;
  innerStructures.clear();
  currentAccess = Access::Public;
  settledFields = 0;
  hasNoMembers = true;
  isThisCall = false;
  return *open;
}

void Declarations::inherit(Class &type, const Class &base) {
  if (type.base || (type.kind == Class::Kind::Foreign) != (base.kind == Class::Kind::Foreign))
    failWithNote(msg::wrongBase, base.name,
                 type.base ? "a class has one base"
                 : type.kind == Class::Kind::Foreign
                     ? "a CINTERFACE inherits only from a CINTERFACE"
                     : "write IMPLEMENTS for a CINTERFACE");
  if (llvm::range_size(base.lineage()) == limits::nesting)
    fail(msg::nestingTooDeep);
  type.base = &base;
  type.destructor = base.destructor;
  type.tableOffset = base.tableOffset;
  type.tableSize = base.tableSize;
  type.alignment = base.alignment;
}

void Declarations::implement(Class &type, const Class &interface) {
  if (interface.kind != Class::Kind::Foreign || type.kind != Class::Kind::Class)
    failWithNote(msg::wrongBase, interface.name, "a CLASS implements a CINTERFACE");
  if (!type.findInterface(interface))
    type.interfaces.push_back({&interface, 0, helpers.keptLocation()});
}

/// `name [, abbreviation] [INHERITS [INTERFACE] base] [IMPLEMENTS interface, ...] [THISCALL]`
void Declarations::parseHeading(Class &type, ArrayRef<WordArgument> arguments) {
  bool listsInterfaces = false;
  for (const WordArgument &argument : arguments) {
    Cursor tokens(argument.tokens.data() + (&argument == &arguments.front()));
    while (tokens.position() < argument.tokens.end()) {
      if (tokens.acceptWord("inherits")) {
        inherit(type, classes.takeBase(tokens));
        type.usesNewWords = true;
        listsInterfaces = false;
      } else if (tokens.acceptWord("implements") || listsInterfaces) {
        implement(type, classes.named(tokens.take()));
        type.usesNewWords = true;
        listsInterfaces = true;
      } else if (type.kind == Class::Kind::Foreign && tokens.acceptWord("thiscall")) {
        isThisCall = true;
      } else if (type.base && tokens.position() == argument.tokens.data()) {
        failWithNote(msg::wrongBase, tokens->text(), "a class has one base", tokens->text());
      } else if (classes.find(*tokens) && classes.find(*tokens)->name != type.name) {
        failWithNote(msg::wrongBase, tokens->text(), "write INHERITS or IMPLEMENTS before it",
                     tokens->text());
      } else if (tokens.position() == argument.tokens.data() && tokens->is(TokenKind::Name) &&
                 type.abbreviation == type.name) {
        type.abbreviation = context.arena.copy(tokens.take().text());
      } else {
        tokens.reject();
      }
    }
  }
}

void Declarations::addPointer(const Twine &name) {
  declarer.declare(nameOf(name), declarer.pointerData(), "?");
}

const Token &Declarations::openStructure(const WordArgument &heading) {
  const Token &name = Cursor(heading.tokens.data()).takeName();
  if (open)
    fail(msg::misplacedWord, open->name + " is still open");
  if (const Type *earlier = typeNamedBy(name.meaning());
      name.meaning() && !(earlier && earlier->kind == Type::Kind::Struct))
    failAt(name.text(), msg::redefinition, name.text());
  // NAME is a directive that does nothing, so a field of that name would vanish.
  if (nameOf("Name")->keyword == Keyword::Name)
    declarer.declare("OPTION", "NOKEYWORD", ':', '<', "NAME", '>');
  declarer.declare(TokenSpan(name), "STRUCT");
  return name;
}

void Declarations::openClass(ArrayRef<WordArgument> arguments) {
  Class &type = begin(openStructure(arguments.front()), Class::Kind::Class);
  try {
    parseHeading(type, arguments);
  } catch (const Error &error) {
    context.report(error); // and the body is still that of a class
  }
  if (type.base)
    declarer.declare(type.base->type->name, '<', '>');
}

void Declarations::openForeignInterface(ArrayRef<WordArgument> arguments) {
  Class &type = begin(openStructure(arguments.front()), Class::Kind::Foreign);
  addPointer("lpVtbl");
  parseHeading(type, arguments);
  if (type.base) {
    for (const Class *ancestor : type.base->lineage())
      isThisCall |= llvm::any_of(ancestor->methods, std::mem_fn(&Method::isThisCall));
  }
}

void Declarations::announceInterface(ArrayRef<WordArgument> arguments) {
  if (!arguments.front().name() || !arguments.back().name())
    fail(msg::wrongWordOperands, "write SET_INTERFACE name[, abbreviation]");
  announced = {arguments.front().name(), context.arena.copy(arguments.back().text())};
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

StringRef Declarations::keepText(ArrayRef<WordArgument> parameters) const {
  const auto texts = llvm::map_range(parameters, std::mem_fn(&WordArgument::text));
  return parameters.empty() ? "" : context.arena.copy(StringRef(llvm::join(texts, ", ")));
}

/// Appends what follows PROTO.
void Declarations::addSignature(Declarer::Statement &prototype,
                                ArrayRef<WordArgument> parameters) const {
  if (isVariadic(parameters))
    prototype.add(Language::C);
  else if (open->kind == Class::Kind::Foreign || context.settings.language == Language::None)
    prototype.add(Language::Stdcall);
  prototype.add(' ', ':', declarer.pointerType());
  for (const WordArgument &parameter : parameters)
    prototype.add(',', parameter.tokens);
}

void Declarations::defineType(Method &method, ArrayRef<WordArgument> parameters) {
  method.isThisCall = isThisCall && !isVariadic(parameters);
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

Method &Declarations::addMethod(MethodName name, Method::Kind kind,
                                ArrayRef<WordArgument> parameters) {
  Method &method = open->methods.emplace_back(name, open, kind, helpers.keptLocation());
  open->methodsByName[name.identifier] = &method;
  if (parameters.empty())
    method.classicType = nameOf(open->abbreviation + "_" + name.written + "Pto");
  method.isThisCall = isThisCall;
  if (!method.isClassic())
    defineType(method, parameters);
  if (!parameters.empty() || method.isClassic())
    method.declared = &method.signature();
  if (currentAccess != Access::Public)
    open->restricted[name.identifier] = currentAccess;
  return method;
}

void Declarations::checkNewField(const Identifier *name) const {
  if (open->base && !llvm::is_contained(innerStructures, true) &&
      context.members.find(*open->base->type, name))
    context.report({msg::redefinition,
                    name->spelling().str(),
                    {},
                    (open->name + " has that field from " + open->base->name).str()});
}

void Declarations::addSlot(Method &method, const WordArgument *name) {
  // A member cannot have the name of an instruction or a macro, but a method can.
  const Identifier *word = method.name.identifier;
  bool isTaken = name && (!name->name() || !name->tokens.front().isFreeName() ||
                          isa_and_nonnull<Macro>(word->symbol));
  method.member = isTaken ? context.identifiers.intern("_" + word->spelling()) : word;
  checkNewField(method.member);
  method.offset = open->destructor ? open->pointerSize : 0; // until ENDS tells
  if (!open->destructor)
    open->destructor = &method;
  const Identifier *pointer = nameOf(open->name + "@" + word->spelling() + "@Ptr");
  declarer.declare(pointer, "TYPEDEF", "PTR", method.typeName());
  declarer.declare(method.member, pointer, "?");
}

void Declarations::ensureDestructor() {
  hasNoMembers = false;
  if (open->destructor || open->kind == Class::Kind::Foreign)
    return;

  Access chosen = std::exchange(currentAccess, Access::Public);
  addSlot(addMethod({destructorName, "destructor"}, Method::Kind::Slot, {}), nullptr);
  currentAccess = chosen;
  open->hasImplicitDestructor = true;
}

/// In a classic class the first slot is the destructor's, whatever it is called. The layout cannot
/// wait for a BEGIN_INIT to prove the class classic, so this goes by the declarations before it.
bool Declarations::isClassicOpening(MethodName name) const {
  return !open->destructor && !open->usesNewWords &&
         typeNamedBy(nameOf(open->abbreviation + "_" + name.written + "Pto")->symbol) &&
         (open->kind == Class::Kind::Interface || nameOf(open->name + "_Init")->symbol);
}

void Declarations::declareMethod(Method::Kind kind, ArrayRef<WordArgument> arguments) {
  Class &type = openClassOrFail(kind == Method::Kind::Slot ? "CMETHOD" : "VMETHOD");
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
  hasNoMembers = false;

  Method &method = addMethod(name, kind, parameters);
  method.isAbstract = isAbstract || type.kind == Class::Kind::Interface;
  if (kind == Method::Kind::Slot)
    return addSlot(method, &arguments.front());
  method.offset = type.tableSize;
  type.tableSize += type.pointerSize;
  if (kind == Method::Kind::Virtual && !method.offset)
    addPointer(type.name + "@table");
}

void Declarations::addNonVirtual(MethodName name, ArrayRef<WordArgument> parameters) {
  if (open->kind != Class::Kind::Class)
    fail(msg::misplacedWord, "an interface has only virtual methods");
  const Identifier *procedure = nameOf(open->name + "_" + name.written);
  const Class::NonVirtual declared{name.written, procedure, keepText(parameters),
                                   helpers.keptLocation()};
  const bool isNew = open->nonVirtuals.insert({name.identifier, declared}).second;
  if (!isNew)
    fail(msg::redefinition, name.written);
  open->usesNewWords = true;
  if (currentAccess != Access::Public)
    open->restricted[name.identifier] = currentAccess;
  Declarer::Statement prototype(declarer);
  addSignature(prototype.add(procedure, "PROTO"), parameters);
  declarer.assemble(prototype);
}

void Declarations::declareNonVirtual(ArrayRef<WordArgument> arguments) {
  const Class &type = openClassOrFail("NMETHOD");
  const MethodName name = classes.methodName(arguments.front());
  if (const Method *earlier = type.find(name.identifier))
    failWithNote(msg::redefinition, name.written,
                 earlier->owner == &type ? "" : "write OVERRIDE to replace a base's method");
  SmallVector<WordArgument, 4> parameters;
  takeParameters(arguments.drop_front(), "", parameters);
  addNonVirtual(name, parameters);
}

void Declarations::declareConstructor(ArrayRef<WordArgument> arguments) {
  Class &type = openClassOrFail("CONSTRUCTOR");
  SmallVector<WordArgument, 4> parameters;
  type.constructorCanFail = takeParameters(arguments, "canfail", parameters);
  addNonVirtual({nameOf("Init"), "Init"}, parameters);
}

void Declarations::declareDestructor() {
  openClassOrFail("DESTRUCTOR");
  addNonVirtual({destructorName, "destructor"}, {});
}

void Declarations::override(ArrayRef<WordArgument> arguments) {
  MethodName name = classes.methodName(arguments.front());
  const Method *method = open->findCallable(name.identifier);
  if (!method)
    classes.failNoMethod(*open, name);
  if (open->kind == Class::Kind::Foreign || (method->owner == open && !method->isDestructor()))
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

/// Gives the fields since the last call the access that has been in force.
void Declarations::restrictFields() {
  ArrayRef<Field> fields = open->type->fields;
  if (currentAccess != Access::Public && fields.size() > settledFields &&
      !classes.find(open->type)) {
    Type recent = *open->type;
    recent.fields = fields.drop_front(std::max<size_t>(settledFields, 1)); // after the base
    context.members.forEach(
        recent, [&](Member member) { open->restricted[member.field->name] = currentAccess; });
  }
  settledFields = fields.size();
}

void Declarations::setAccess(Access next) {
  openClassOrFail(next == Access::Private ? "PRIVATE" : "PROTECTED").usesNewWords = true;
  access.watchMembers();
  if (!open->type->fields.empty())
    restrictFields();
  currentAccess = next;
}

void Declarations::close(Line line, ArrayRef<Token> tokens) {
  ensureDestructor();
  restrictFields();
  for (const Class::Implemented &implemented : open->interfaces)
    addPointer(open->name + "@" + implemented.interface->name + "@table");
  Class &type = *std::exchange(open, nullptr);
  classes.declaring = nullptr;
  declarer.passOn(line, tokens);

  // A header without guards may declare a class again, as it may a STRUCT.
  Class *earlier = classes.find(type.type);
  if (type.kind == Class::Kind::Class)
    classes.latest = earlier ? earlier : &type;
  if (earlier)
    return;
  auto offsetOf = [&](const Identifier *name) {
    std::optional<Member> member = context.members.find(*type.type, name);
    return member ? member->offset : 0;
  };

  for (Method &method : type.methods)
    if (method.member)
      method.offset = offsetOf(method.member);
  if (type.tableSize && !type.tableOffset && type.kind != Class::Kind::Foreign)
    type.tableOffset = offsetOf(nameOf(type.name + "@table"));
  for (Class::Implemented &implemented : type.interfaces)
    implemented.offset = offsetOf(nameOf(type.name + "@" + implemented.interface->name + "@table"));
  classes.add(type);
}

/// Follows what decides the fields' names and the class's alignment.
void Declarations::noteLayout(ArrayRef<Token> tokens) {
  const Token &first = tokens[0];
  Cursor rest(&tokens[1]);
  if (first.is(Keyword::Struct) || first.is(Keyword::Union)) {
    if (rest->isFreeName())
      checkNewField(rest->name);
    innerStructures.push_back(!rest.atEnd());
  } else if (first.is(Keyword::EndS) && !innerStructures.empty()) {
    innerStructures.pop_back();
  } else if (first.is(Keyword::Align) && !rest.atEnd()) {
    ensureDestructor();
    if (const int64_t alignment = evaluator.parseNumber(rest); isAlignment(alignment))
      open->alignment = std::max(open->alignment, static_cast<int32_t>(alignment));
  } else if (first.isFreeName() &&
             (definesData(rest->keyword) || rest->is(Keyword::Ptr) || typeParser.named(*rest))) {
    checkNewField(first.name);
    if (const Class *member = classes.find(*rest); member && member->isOverAligned()) {
      open->alignment = std::max(open->alignment, member->alignment);
      ensureDestructor();
      declarer.declare("ALIGN", int64_t{member->alignment});
    }
  }
}

bool Declarations::interceptMember(Line line, ArrayRef<Token> tokens) {
  const Token &first = tokens[0];
  const Token &second = tokens[1];
  if (first.is(Keyword::Public) && second.is(TokenKind::End)) {
    setAccess(Access::Public);
    return true;
  }
  if (second.is(Keyword::EndS) && first.identifier() == open->type->name) {
    close(line, tokens);
    return true;
  }
  if (first.spells("endclass") && second.is(TokenKind::End))
    failWithNote(msg::misplacedWord, first.text(), "a class ends with " + open->name + " ENDS");
  if (second.is(Keyword::Proto) && currentAccess != Access::Public)
    for (StringRef prefix : {open->name, open->abbreviation})
      if (StringRef rest = first.text();
          rest.consume_front_insensitive(prefix) && rest.consume_front("_"))
        open->restricted[context.identifiers.intern(rest)] = currentAccess;

  noteLayout(tokens);
  auto opensMember = [&](const Token &token) {
    return definesData(token.keyword) || token.is(Keyword::Struct) || token.is(Keyword::Union) ||
           typeParser.named(token);
  };
  if (second.is(Keyword::Typedef) ||
      (!opensMember(first) && !opensMember(second) && !second.is(Keyword::Ptr)))
    return false;
  if (open->kind == Class::Kind::Foreign)
    fail(msg::misplacedWord, "a CINTERFACE has only methods");
  if (!hasNoMembers)
    return false;
  const Class *base = second.is('<') || second.is('{') ? classes.find(first) : nullptr;
  if (base && base == open->base) { // INHERITS has said so
    hasNoMembers = false;
    return true;
  }
  if (base && !open->base) {
    inherit(*open, *base);
  } else if (!open->base && first.spells("destructor")) {
    open->destructor = &addMethod({first.name, "destructor"}, Method::Kind::Slot, {});
  }
  ensureDestructor();
  return false;
}

bool Declarations::intercept(Line line, ArrayRef<Token> tokens) {
  if (open)
    return interceptMember(line, tokens);
  if (!announced.first || tokens[0].identifier() != announced.first ||
      !tokens[1].is(Keyword::Struct))
    return false;
  StringRef abbreviation = std::exchange(announced, {}).second;
  declarer.passOn(line, tokens);
  begin(tokens[0], Class::Kind::Interface).abbreviation = abbreviation;
  return true;
}

} // namespace omasm
