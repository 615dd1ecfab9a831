#include "Objects/Printing.h"

#include "Objects/DirectiveTable.h"
#include "Objects/Messages.h"

namespace omasm {

using enum Mnemonic;

/// Of an array, DPrintObject shows this many elements.
constexpr uint32_t shownElements = 16;
constexpr uint32_t dwordBytes = 4;
constexpr uint32_t qwordBytes = 8;

Printing::Sinks Printing::screens() {
  Sinks sinks;
  if (isDefined("DEBUGC")) {
    runtime.require(bundledWrite);
    sinks.push_back(runtime.routine(bundledConsole, "omasm@toConsole"));
  }
  if (isDefined("DEBUGW")) {
    if (context.options.target.isElf())
      runtime.require(bundledWrite);
    sinks.push_back(runtime.routine(bundledBox, "omasm@toBox"));
  }
  return sinks;
}

Printing::Sinks Printing::logs(StringRef sink) {
  if (!isDefined("DEBUGL"))
    return {};
  runtime.require(bundledWrite);
  return {runtime.routine(bundledLog, sink)};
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
  pushAddress(label);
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

/// The routine aligns the stack itself, and removes the word on top.
void Printing::call(const Identifier *routine) {
  StackMonitor &monitor = out.stackMonitor();
  const std::optional<int64_t> depth = monitor.depth();
  if (monitor.footing() == StackMonitor::Footing::Bare && depth) {
    FrameNotes &region = monitor.openRegion(monitor.pushed(), *depth + stack.depth);
    monitor.unwind.endPrologue(region);
    out.emit(Call, out.named(routine));
    out.emit(Nop); // the return address must lie within it
    monitor.unwind.closeRegion(region);
  } else {
    out.emit(Call, out.named(routine));
  }
  stack.depth -= static_cast<int32_t>(stack.wordSize);
}

/// The value, of `size` bytes, and then the title have been pushed.
void Printing::printPushed(const Sinks &sinks, Format format, uint32_t size) {
  runtime.require(bundledNumbers);
  const Identifier *print = runtime.routine(bundledPrint, "omasm@print");
  stack.pushWord(size);
  stack.pushWord(llvm::to_underlying(format));
  for (const Identifier *sink : sinks) {
    pushAddress(sink);
    call(print);
  }
  stack.drop((uint64_t{3} * stack.wordSize) + llvm::alignTo(size, stack.wordSize));
}

/// An integer has 32 bits unless it needs 64, so that it looks the same on every target.
ArgumentType Printing::printedType(const CallArgument &number) const {
  const Value &value = number.operand.value;
  if (number.isAddress || number.operand.isOffset || value.isUnknown || value.isCodeLabel())
    return {stack.wordSize};
  if (value.isImmediate() && !value.isNumber())
    return {stack.wordSize};
  if (value.isImmediate())
    return {llvm::isInt<32>(value.number) || llvm::isUInt<32>(value.number) ? dwordBytes
                                                                            : qwordBytes};
  if (value.isRegister && value.base.kind == RegisterClass::Xmm)
    return {qwordBytes, Type::Kind::Real};
  if (value.isMemory() && value.type && value.type->kind == Type::Kind::Real)
    return ArgumentType::of(*value.type);
  const uint32_t size = value.size() + number.low.size();
  return {size == 0 ? stack.wordSize : static_cast<uint32_t>(llvm::alignTo(size, dwordBytes))};
}

/// Pushes an integer of up to 64 bits or a real, and gives its type.
ArgumentType Printing::pushNumber(const WordArgument &argument, Format format) {
  const Type *wanted = nullptr;
  if (argument.tokens.back().is(TokenKind::Real))
    wanted = context.types.builtin(Keyword::Real8);
  else if (format == Format::Decimal && argument.form &&
           argument.form->traits & BuiltInDirective::GivesAny)
    wanted = context.types.ofSize(dwordBytes); // most results leave the top of RAX undefined
  CallArgument number = reader.read(argument, wanted);
  number.type = printedType(number);
  const Value &value = number.operand.value;
  const bool isAddress = number.isAddress || argument.tokens.front().is(Keyword::Offset);
  if (value.isUnknown && !isAddress && context.isX64())
    failWithNote(msg::operandSize, "the size of " + argument.text() + " is not known",
                 "define it ahead of this line", argument.text());
  const bool isReal = number.type.kind == Type::Kind::Real;
  const bool isOddRegister =
      value.isRegister && !value.base.isGeneral() && value.base.kind != RegisterClass::Segment;
  if ((!isReal && (number.type.size > qwordBytes || isOddRegister)) ||
      (isOddRegister && stack.wordSize == dwordBytes))
    failAt(argument.text(), msg::operandSize,
           "print an integer of up to 64 bits, or a real in memory");
  if (value.isImmediate() && number.type.size > stack.wordSize) {
    stack.pushWord(int64_t{llvm::Hi_32(value.number)});
    stack.pushWord(int64_t{llvm::Lo_32(value.number)});
  } else if (value.isRegister && stack.wordSize == qwordBytes &&
             (value.base.kind == RegisterClass::HighByte ||
              value.base.kind ==
                  RegisterClass::Segment)) { // a load would change the flags, or fail
    stack.pushWord(0);
    out.emit(Mov, {Operand::memory(stack.pointer, 0, value.size()), value.base});
  } else {
    push(number);
  }
  return number.type;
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
    type = pushNumber(arguments.front(), format);
  }
  pushText(arguments.drop_front(format == Format::Nothing ? 0 : 1));
  const bool isReal = format == Format::Decimal && type.kind == Type::Kind::Real;
  printPushed(sinks, isReal ? Format::Real : format, type.size);
}

/// The name is a line for a sink that opens the file.
void Printing::startLog(ArrayRef<WordArgument> arguments) {
  const bool isText = arguments.front().tokens.front().is(TokenKind::String);
  write(logs("omasm@startLog"), isText ? Format::Nothing : Format::String, arguments);
}

void Printing::endLog() { write(logs("omasm@startLog"), Format::Nothing, {}); }

/// Prints a line for a number, and for each word of any other member.
void Printing::printValue(const Sinks &sinks, const Type &type, int64_t offset, const Twine &path) {
  context.budget.charge(16);
  if (type.isAggregate())
    return printMembers(sinks, type, offset, path + ".");
  const unsigned word = stack.wordSize;
  const bool isReal = type.kind == Type::Kind::Real;
  if (isReal || (type.kind == Type::Kind::Integer && type.size == qwordBytes)) {
    push(CallArgument(Operand::memory(object, offset, 0), type.size));
    pushQuoted(path);
    return printPushed(sinks, isReal ? Format::Real : Format::Decimal, type.size);
  }
  const Register value = stack.scratch.front();
  const bool isNumber = type.kind == Type::Kind::Integer && type.size <= word;
  const Mnemonic widen = type.isSigned ? Movsx : Movzx;
  for (uint32_t at = 0; at < type.size;) {
    const uint32_t size = llvm::bit_floor(std::min(type.size - at, word));
    const uint32_t shown = std::max(size, dwordBytes);
    out.emit(size == shown ? Mov : widen,
             {reg::general(value.number, shown), Operand::memory(object, offset + at, size)});
    stack.pushWord(value);
    pushQuoted(path + (at != 0 ? "+" + std::to_string(at) : ""));
    printPushed(sinks, isNumber ? Format::Decimal : Format::Hexadecimal, shown);
    at += size;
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
  UnwindWriter &unwind = out.stackMonitor().unwind;
  FrameNotes *region = context.isX64() ? &unwind.openRegion(type.name + "@printer") : nullptr;
  const Register frame = context.wordRegister(reg::BP);
  const Register value = stack.scratch.front();
  for (const Register saved : {frame, object}) {
    out.emit(Push, {saved});
    if (region)
      unwind.add(*region, {UnwindAction::Kind::Push, saved.number});
  }
  out.emit(Mov, {frame, stack.pointer});
  if (region) {
    unwind.add(*region, {UnwindAction::Kind::SetFramePointer, frame.number});
    unwind.endPrologue(*region);
  }
  out.emit(region ? Pushfq : Pushfd);
  out.emit(Push, {value});

  out.emit(Mov, {object, Operand::memory(frame, int64_t{3} * stack.wordSize, stack.wordSize)});
  stack.pushWord(object);
  pushQuoted(type.name);
  printPushed(sinks, Format::Hexadecimal, stack.wordSize);
  out.emit(Test, {object, object});
  out.emit(Je, out.named(done));
  printMembers(sinks, *type.type, 0, "  ");
  out.placeLabel(done);

  out.emit(Pop, {value});
  out.emit(region ? Popfq : Popfd);
  if (region)
    unwind.beginEpilogue(*region);
  out.emit(Pop, {object});
  out.emit(Pop, {frame});
  out.emit(Ret, {int64_t{stack.wordSize}});
  if (region) {
    UnwindWriter::endEpilogue(*region);
    unwind.closeRegion(*region);
  }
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
