#include "Objects/Declarations.h"

#include "Expr/Arithmetic.h"
#include "Objects/Messages.h"

namespace omasm {

const Token &Declarations::openStructure(const WordArgument &first) {
  const Token &name = Cursor(first.tokens.data()).takeName();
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
  Class &type = open.begin(openStructure(arguments.front()), Class::Kind::Class);
  try {
    heading.parse(arguments);
  } catch (const Error &error) {
    context.report(error); // and the body is still that of a class
  }
  if (type.base)
    declarer.declare(type.base->type->name, '<', '>');
}

void Declarations::openForeignInterface(ArrayRef<WordArgument> arguments) {
  Class &type = open.begin(openStructure(arguments.front()), Class::Kind::Foreign);
  open.addPointer("lpVtbl");
  heading.parse(arguments);
  if (type.base) {
    for (const Class *ancestor : type.base->lineage())
      open.isThisCall |= llvm::any_of(ancestor->methods, std::mem_fn(&Method::isThisCall));
  }
}

void Declarations::announceInterface(ArrayRef<WordArgument> arguments) {
  if (!arguments.front().name() || !arguments.back().name())
    fail(msg::wrongWordOperands, "write SET_INTERFACE name[, abbreviation]");
  announced = {arguments.front().name(), context.arena.copy(arguments.back().text())};
}

void Declarations::setAccess(Access next) {
  open.expect(next == Access::Private ? "PRIVATE" : "PROTECTED").usesNewWords = true;
  access.watchMembers();
  if (!open->type->fields.empty())
    open.restrictFields();
  open.access = next;
}

void Declarations::close(Line line, ArrayRef<Token> tokens) {
  methods.ensureDestructor();
  open.restrictFields();
  for (const Class::Implemented &implemented : open->interfaces)
    open.addPointer(open->name + "@" + implemented.interface->name + "@table");
  Class &type = open.end();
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
      open.checkNewField(rest->name);
    open.innerStructures.push_back(!rest.atEnd());
  } else if (first.is(Keyword::EndS) && !open.innerStructures.empty()) {
    open.innerStructures.pop_back();
  } else if (first.is(Keyword::Align) && !rest.atEnd()) {
    methods.ensureDestructor();
    if (const int64_t alignment = evaluator.parseNumber(rest); isAlignment(alignment))
      open->alignment = std::max(open->alignment, static_cast<int32_t>(alignment));
  } else if (first.isFreeName() &&
             (definesData(rest->keyword) || rest->is(Keyword::Ptr) || typeParser.named(*rest))) {
    open.checkNewField(first.name);
    if (const Class *member = classes.find(*rest); member && member->isOverAligned()) {
      open->alignment = std::max(open->alignment, member->alignment);
      methods.ensureDestructor();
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
  if (second.is(Keyword::Proto) && open.access != Access::Public)
    for (StringRef prefix : {open->name, open->abbreviation})
      if (StringRef rest = first.text();
          rest.consume_front_insensitive(prefix) && rest.consume_front("_"))
        open.restrict(context.identifiers.intern(rest));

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
  if (!open.hasNoMembers)
    return false;
  const Class *base = second.is('<') || second.is('{') ? classes.find(first) : nullptr;
  if (base && base == open->base) { // INHERITS has said so
    open.hasNoMembers = false;
    return true;
  }
  if (base && !open->base) {
    heading.inherit(*base);
  } else if (!open->base && first.spells("destructor")) {
    methods.adoptAsDestructor(first.name);
  }
  methods.ensureDestructor();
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
  open.begin(tokens[0], Class::Kind::Interface).abbreviation = abbreviation;
  return true;
}

} // namespace omasm
