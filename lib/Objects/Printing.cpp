#include "Objects/Printing.h"

#include "Lex/Characters.h"

#include "llvm/ADT/StringExtras.h"

namespace omasm {

/// Of an array, DPrintObject shows this many elements.
constexpr uint32_t shownElements = 16;

Printing::Sinks Printing::screens() {
  Sinks sinks;
  if (isDefined("DEBUGC")) {
    out.require(bundledWrite);
    out.require(bundledConsole);
    sinks.push_back("omasm@toConsole");
  }
  if (isDefined("DEBUGW")) {
    out.require(bundledBox);
    sinks.push_back("omasm@toBox");
  }
  return sinks;
}

Printing::Sinks Printing::logs() {
  if (!isDefined("DEBUGL"))
    return {};
  out.require(bundledWrite);
  out.require(bundledLog);
  return {"omasm@toLog"};
}

/// Pushes the address of a string, given as DB takes it.
void Printing::pushText(StringRef text) {
  const Identifier *label = out.uniqueName("text");
  bool isEmpty = text == "\"\"" || text == "''";
  out.aside(Writer::Area::Constants,
            [&] { out(label, " db ", isEmpty ? "" : text, isEmpty ? "0" : ", 0"); });
  stack.pushText("OFFSET ", label);
}

/// The value and then the title have been pushed.
void Printing::printPushed(const Sinks &sinks, Format format) {
  out.require(bundledPrint);
  stack.pushText(llvm::to_underlying(format));
  for (StringRef sink : sinks) {
    stack.pushText("OFFSET ", sink);
    stack.call("omasm@print", 4);
  }
  out("lea esp, [esp+", 12, "]");
  stack.depth -= 12;
}

void Printing::write(const Sinks &sinks, Format format, ArrayRef<Argument> arguments) {
  if (sinks.empty())
    return;
  if (format == Format::Nothing) {
    stack.pushText(int64_t{0});
  } else {
    stack.push(stack.read(arguments.front()), 4, reg::scratch);
    arguments = arguments.drop_front();
  }
  SmallVector<StringRef, 4> title;
  for (const Argument &argument : arguments)
    title.push_back(argument.text());
  pushText(title.empty() ? "''" : llvm::join(title, ", "));
  printPushed(sinks, format);
}

void Printing::startLog(ArrayRef<Argument> arguments) {
  if (logs().empty())
    return;
  const Argument &name = arguments.front();
  if (name.tokens.front().is(TokenKind::String)) {
    model.core.procedures.beforeCode();
    pushText(name.text());
  } else {
    stack.push(stack.read(name), 4, reg::scratch);
  }
  stack.call("omasm@startLog", 4);
}

void Printing::endLog() {
  if (logs().empty())
    return;
  stack.pushText(int64_t{0});
  stack.call("omasm@startLog", 4);
}

/// The object is in EBX.
void Printing::printValue(const Sinks &sinks, const Type &type, int64_t offset, const Twine &path) {
  model.core.context.budget.charge(16);
  if (type.isAggregate())
    return printMembers(sinks, type, offset, path + ".");
  bool isNumber = type.kind == Type::Kind::Integer && type.size <= 4;
  for (uint32_t at = 0; at < type.size; at += 4) {
    uint32_t size = std::min(type.size - at, 4U);
    out(size == 4       ? "mov"
        : type.isSigned ? "movsx"
                        : "movzx",
        " eax, ",
        size == 4   ? "DWORD"
        : size == 2 ? "WORD"
                    : "BYTE",
        " PTR [ebx", Plus{offset + at}, "]");
    stack.push(reg::eax);
    pushText(out.text("'", path.str(), Plus{at}, "'"));
    printPushed(sinks, isNumber ? Format::Decimal : Format::Hexadecimal);
  }
}

void Printing::printMembers(const Sinks &sinks, const Type &structure, int64_t offset,
                            const Twine &path) {
  context.members.forEach(structure, [&](Member member) {
    const Field &field = *member.field;
    StringRef name = field.name->spelling();
    if (name.ends_with("@table"))
      return;
    for (uint32_t index = 0; index < std::min(field.extent.count, shownElements); ++index)
      printValue(sinks, *field.type, offset + member.offset + (int64_t{index} * field.type->size),
                 path + name + (field.isArray ? "[" + std::to_string(index) + "]" : ""));
  });
}

void Printing::printObject(ArrayRef<Argument> arguments) {
  const Class &type = classes.named(arguments[1]);
  Sinks sinks = screens();
  if (sinks.empty())
    return;
  const Identifier *name = out.name(type.name, "@print@", llvm::join(sinks, ""));
  stack.push(model.readObject(arguments[0]), 4, reg::scratch);
  stack.call(out.routine(name,
                         [this, &type, sinks, name] {
                           out("pushfd");
                           out("pushad");
                           out("mov ebx, DWORD PTR [esp+40]");
                           stack.push(reg::ebx);
                           pushText(out.text("'", type.name, "'"));
                           printPushed(sinks, Format::Hexadecimal);
                           out("test ebx, ebx");
                           out("jz ", name, "@done");
                           printMembers(sinks, *type.type, 0, "  ");
                           out(name, "@done:");
                           out("popad");
                           out("popfd");
                           out("ret 4");
                         }),
             4);
}

} // namespace omasm
