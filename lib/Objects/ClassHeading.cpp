#include "Objects/ClassHeading.h"

#include "Objects/Messages.h"

namespace omasm {

void ClassHeading::inherit(const Class &base) {
  Class &type = *open;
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

void ClassHeading::implement(const Class &interface) {
  Class &type = *open;
  if (interface.kind != Class::Kind::Foreign || type.kind != Class::Kind::Class)
    failWithNote(msg::wrongBase, interface.name, "a CLASS implements a CINTERFACE");
  if (!type.findInterface(interface))
    type.interfaces.push_back({&interface, 0, helpers.keptLocation()});
}

void ClassHeading::parse(ArrayRef<WordArgument> arguments) {
  Class &type = *open;
  bool listsInterfaces = false;
  for (const WordArgument &argument : arguments) {
    Cursor tokens(argument.tokens.data() + (&argument == &arguments.front()));
    while (tokens.position() < argument.tokens.end()) {
      if (tokens.acceptWord("inherits")) {
        inherit(classes.takeBase(tokens));
        type.usesNewWords = true;
        listsInterfaces = false;
      } else if (tokens.acceptWord("implements") || listsInterfaces) {
        implement(classes.named(tokens.take()));
        type.usesNewWords = true;
        listsInterfaces = true;
      } else if (type.kind == Class::Kind::Foreign && tokens.acceptWord("thiscall")) {
        open.isThisCall = true;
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

} // namespace omasm
