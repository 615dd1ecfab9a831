#include "Objects/Printing.h"

#include "Objects/Messages.h"

namespace omasm {

using enum Mnemonic;

/// Of an array, DPrintObject shows this many elements.
constexpr uint32_t shownElements = 16;

Printing::Sinks Printing::screens() {
  Sinks sinks;
  if (isDefined("DEBUGC")) {
    runtime.require(bundledWrite);
    sinks.push_back(runtime.routine(bundledConsole, "omasm@toConsole"));
  }
  if (isDefined("DEBUGW"))
    sinks.push_back(runtime.routine(bundledBox, "omasm@toBox"));
  return sinks;
}

Printing::Sinks Printing::logs() {
  if (!isDefined("DEBUGL"))
    return {};
  runtime.require(bundledWrite);
  return {runtime.routine(bundledLog, "omasm@toLog")};
}

/// Pushes the address of a string. `addItems` gives its items of DB, each with a comma after it.
void Printing::pushString(llvm::function_ref<void(Declarer::Statement &)> addItems) {
  out.beginBody();
  const Identifier *label = generatedName(context, helpers.uniqueName("text"));
  helpers.aside(Helpers::Area::Constants, [&] {
    Declarer::Statement statement(declarer);
    addItems(statement.add(label, "db"));
    declarer.assemble(statement.add(int64_t{0}));
  });
  stack.pushWord(out.named(label).offset());
}

void Printing::pushText(ArrayRef<WordArgument> items) {
  if (items.size() == 1 && (items[0].text() == "\"\"" || items[0].text() == "''"))
    items = {};
  pushString([&](Declarer::Statement &statement) {
    for (const WordArgument &item : items)
      statement.add(item.tokens, ',');
  });
}

void Printing::pushQuoted(const Twine &text) {
  const std::string quoted = ("'" + text + "'").str();
  pushString([&](Declarer::Statement &statement) { statement.add(Declarer::Quoted{quoted}, ','); });
}

void Printing::call(const Identifier *routine) {
  const int32_t depthAfter = stack.depth - static_cast<int32_t>(stack.wordSize);
  calls.finish({.depthBefore = depthAfter, .callerPops = 0}, out.named(routine));
}

/// The value, of `size` bytes, and then the title have been pushed.
void Printing::printPushed(const Sinks &sinks, Format format, uint32_t size) {
  runtime.require(bundledNumbers);
  const Identifier *print = runtime.routine(bundledPrint, "omasm@print");
  stack.pushWord(size);
  stack.pushWord(llvm::to_underlying(format));
  for (const Identifier *sink : sinks) {
    stack.pushWord(out.named(sink).offset());
    call(print);
  }
  stack.drop((uint64_t{3} * stack.wordSize) + llvm::alignTo(size, stack.wordSize));
}

/// Pushes an integer of up to 64 bits or a real, and gives its type.
ArgumentType Printing::pushNumber(const WordArgument &argument) {
  constexpr uint32_t widest = sizeof(int64_t);
  const bool isRealLiteral = argument.tokens.back().is(TokenKind::Real);
  const CallArgument number =
      reader.read(argument, isRealLiteral ? context.types.builtin(Keyword::Real8) : nullptr);
  const Value &value = number.operand.value;
  if (value.isImmediate() && value.isNumber() && !llvm::isInt<32>(value.number) &&
      !llvm::isUInt<32>(value.number) && stack.wordSize < widest) {
    stack.pushWord(int64_t{llvm::Hi_32(value.number)});
    stack.pushWord(int64_t{llvm::Lo_32(value.number)});
    return {widest};
  }
  const bool isReal = number.type.kind == Type::Kind::Real;
  if ((number.type.size > widest && !isReal) ||
      (value.isRegister && !value.base.isGeneral() && value.base.kind != RegisterClass::Segment))
    failAt(argument.text(), msg::operandSize,
           "print an integer of up to 64 bits, or a real in memory");
  push(number);
  return isReal ? ArgumentType::of(*value.type) : number.type;
}

void Printing::write(const Sinks &sinks, Format format, ArrayRef<WordArgument> arguments) {
  if (sinks.empty())
    return;
  ArgumentType type = reader.word();
  if (format == Format::Nothing) {
    stack.pushWord(0);
  } else if (format == Format::String) {
    CallArgument pointer =
        reader.read(arguments.front(), context.types.pointerTo(nullptr, context.types.nearCode()));
    reader.convert(pointer, type);
    push(pointer);
  } else {
    type = pushNumber(arguments.front());
  }
  pushText(arguments.drop_front(format == Format::Nothing ? 0 : 1));
  const bool isReal = format == Format::Decimal && type.kind == Type::Kind::Real;
  printPushed(sinks, isReal ? Format::Real : format, type.size);
}

void Printing::startLog(ArrayRef<WordArgument> arguments) {
  if (logs().empty())
    return;
  if (arguments.front().tokens.front().is(TokenKind::String))
    pushText(arguments);
  else
    push(reader.readWord(arguments.front()));
  call(runtime.routine(bundledLog, "omasm@startLog"));
}

void Printing::endLog() {
  if (logs().empty())
    return;
  stack.pushWord(0);
  call(runtime.routine(bundledLog, "omasm@startLog"));
}

/// Prints a line for a number, and for each word of any other member.
void Printing::printValue(const Sinks &sinks, const Type &type, int64_t offset, const Twine &path) {
  context.budget.charge(16);
  if (type.isAggregate())
    return printMembers(sinks, type, offset, path + ".");
  const unsigned word = stack.wordSize;
  const bool isReal = type.kind == Type::Kind::Real;
  if (isReal || (type.kind == Type::Kind::Integer && type.size == sizeof(int64_t))) {
    push(CallArgument(Operand::memory(object, offset, 0), type.size));
    pushQuoted(path);
    return printPushed(sinks, isReal ? Format::Real : Format::Decimal, type.size);
  }
  const Register value = stack.scratch.front();
  const bool isNumber = type.kind == Type::Kind::Integer && type.size <= word;
  const Mnemonic widen = type.isSigned ? Movsx : Movzx;
  for (uint32_t at = 0; at < type.size; at += word) {
    const uint32_t size = std::min(type.size - at, word);
    out.emit(size == word ? Mov : widen, {value, Operand::memory(object, offset + at, size)});
    stack.pushWord(value);
    pushQuoted(path + (at != 0 ? "+" + std::to_string(at) : ""));
    printPushed(sinks, isNumber ? Format::Decimal : Format::Hexadecimal, word);
  }
}

void Printing::printMembers(const Sinks &sinks, const Type &structure, int64_t offset,
                            const Twine &path) {
  context.members.forEach(structure, [&](Member member) {
    const Field &field = *member.field;
    const StringRef name = field.name->spelling();
    if (name.ends_with("@table"))
      return;
    for (uint32_t index = 0; index < std::min(field.extent.count, shownElements); ++index)
      printValue(sinks, *field.type, offset + member.offset + (int64_t{index} * field.type->size),
                 path + name + (field.isArray ? "[" + std::to_string(index) + "]" : ""));
  });
}

void Printing::writeObjectPrinter(const Sinks &sinks, const Class &type, Identifier *done) {
  FrameBuilder frames(stack.wordSize, out);
  const unsigned saved = frames.saveAll();
  out.emit(Mov, {object, stack.wordAt(saved + stack.wordSize)});
  stack.pushWord(object);
  pushQuoted(type.name);
  printPushed(sinks, Format::Hexadecimal, stack.wordSize);
  out.emit(Test, {object, object});
  out.emit(Je, out.named(done));
  printMembers(sinks, *type.type, 0, "  ");
  out.placeLabel(done);
  frames.restoreAll();
  frames.emitReturn(Ret, stack.wordSize);
}

void Printing::printObject(ArrayRef<WordArgument> arguments) {
  const CallArgument printed = reader.readObject(arguments[0]);
  const Class &type = arguments.size() == 1 ? reader.classOf(printed) : classes.named(arguments[1]);
  reader.checkClass(printed, type);
  const Sinks sinks = screens();
  if (sinks.empty())
    return;
  std::string name = (type.name + "@print@").str();
  for (const Identifier *sink : sinks)
    name += sink->spelling();
  push(printed);
  call(helpers.routine(
      name, [=, this, &type] { writeObjectPrinter(sinks, type, out.newLabel(name + "@done")); }));
}

} // namespace omasm
