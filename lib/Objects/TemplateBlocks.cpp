#include "Objects/TemplateBlocks.h"

#include "Objects/Messages.h"

namespace omasm {

/// The program may have declared a template's label for other modules, with a type of its choice.
void TemplateBlocks::defineLabel(const Identifier *label) {
  const auto *declared = dyn_cast_or_null<Label>(label->symbol);
  const Type *type = declared ? declared->type : nullptr;
  if (type && type->isAggregate() && type->name)
    declarer.declare(label, "LABEL", type->name);
  else if (type && type->isCode())
    declarer.declare(label, "LABEL", "NEAR");
  else
    declarer.declare(label, "LABEL", type && type->size == 1 ? "BYTE" : declarer.pointerType());
}

void TemplateBlocks::see(ArrayRef<Token> tokens) {
  if (!open)
    return;
  for (const Token &token : tokens)
    if (token.isFreeName() && (!token.meaning() || signatureOfProcedure(token.name)))
      procedureIndex.associate(token.name, *open);
}

void TemplateBlocks::begin(ArrayRef<WordArgument> arguments) {
  expectClosed();
  Class *type = arguments.empty() ? classes.latest : &classes.named(arguments.front());
  if (!type || classes.declaring || type->kind != Class::Kind::Class)
    fail(msg::misplacedWord, "BEGIN_INIT belongs after the ENDS of a CLASS");
  open = type;
  classes.declaring = type;
  start = {};
  if (type->templateSize)
    failWithNote(msg::redefinition, type->name + "_initdata",
                 "BEGIN_INIT is for the latest CLASS, unless it names another");
  start = emitter.here();
  defineLabel(generatedName(context, type->name + "_initdata"));
  declarer.declare(linkedName(context, type->name + "@template"), "LABEL", declarer.pointerType());
}

void TemplateBlocks::end() {
  if (!open)
    fail(msg::unmatchedBlock, "END_INIT has no BEGIN_INIT");
  Class &type = *std::exchange(open, nullptr);
  classes.declaring = nullptr;
  if (!start.segment) // BEGIN_INIT has failed
    return;
  if (context.segment != start.segment)
    fail(msg::misplacedWord, "END_INIT belongs in the segment of its BEGIN_INIT");
  type.templateSize = std::max<int64_t>(emitter.here().offset() - start.offset(), 0);
  declarer.declare(generatedName(context, type.name + "_initend"), "EQU",
                   int64_t{*type.templateSize});
  helpers.later([this, &type] { check(type); });
}

/// Only SET_CLASS tells whether the template of a derived class covers its base too.
void TemplateBlocks::check(const Class &type) const {
  int32_t room = 0;
  for (Class::Run run : type.templateRuns(type.size()))
    room += run.size;
  if (*type.templateSize > room)
    failWithNote(
        msg::templateTooLong,
        Twine(*type.templateSize) + " bytes, but " + type.name + " has room for " + Twine(room),
        type.base ? "a derived class's template has its destructor, then its own members" : "");
  if (type.hasImplicitDestructor && !type.usesNewWords &&
      *type.templateSize == room - type.pointerSize)
    failWithNote(msg::destructorSlot, type.name,
                 "begin the class with CMETHOD destructor, and the template with its address or 0");
}

void TemplateBlocks::expectClosed() const {
  if (open)
    fail(msg::unmatchedBlock, "BEGIN_INIT has no END_INIT");
}

} // namespace omasm
