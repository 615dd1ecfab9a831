#include "Objects/Generator.h"

#include "Lower/Conversion.h"
#include "Lower/Printer.h"
#include "Lower/Stack.h"

#include "llvm/Support/raw_ostream.h"

namespace omasm {

/// Runs `action` on the values of the operands. If one is pending, it runs again once that is
/// known.
template <class Action> void Generator::withValues(ArrayRef<Operand> operands, Action action) {
  const auto isPending = [](const Operand &operand) { return operand.isPending; };
  if (llvm::any_of(operands, isPending))
    return withPendingValues(evaluator, deferred, operands, action);
  SmallVector<Value, 2> values;
  for (const Operand &operand : operands)
    values.push_back(operand.applyTo(operand.value, evaluator));
  action(values);
}

/// A frame has its shape only after the prologue.
StackMonitor &Generator::stackMonitor() {
  host.beforeCode();
  return instructions.monitor;
}

/// Whether it loads 64 bits with a name that may turn out to be an address, or a narrow variable.
static bool loadsUnknown(Mnemonic mnemonic, ArrayRef<Operand> operands) {
  return mnemonic == Mnemonic::Mov && operands[0].value.isRegister &&
         operands[0].value.base.kind == RegisterClass::Qword && operands[1].isPending &&
         operands[1].value.isUnknown && operands[1].castSize == 0;
}

void Generator::loadOnceKnown(Register target, const Operand &source) {
  PlainText &text = instructions.monitor.text;
  const PlainText::Slot slot = text.reserve();
  withPendingValues(evaluator, deferred, source, [=, this, &text](ArrayRef<Value> values) {
    const PlainText::Lowering lowering(text, slot);
    DirectiveCode code(evaluator, deferred, instructions);
    const Value &value = values.front();
    if (value.isUnknown)
      return code.emit(Mnemonic::Mov, {target, value});
    Stack(context, code).load(target, {value, target.size()});
  });
}

void Generator::emitPrefixed(Mnemonic prefix, Mnemonic mnemonic, ArrayRef<Operand> operands) {
  if (mnemonic != Mnemonic::Mov) // the monitor does not follow generated code
    procedures.allowLeafFrame(false);
  host.beforeCode();
  if (loadsUnknown(mnemonic, operands))
    return loadOnceKnown(operands[0].value.base, operands[1]);
  const auto encode = [&] {
    withValues(operands, [this, prefix, mnemonic](ArrayRef<Value> values) {
      instructions.emitAsWritten(prefix, mnemonic, values);
    });
  };
  if (!declarer.isShown())
    return encode();
  SmallString<64> text;
  llvm::raw_svector_ostream stream(text);
  if (prefix != Mnemonic::None)
    stream << x86::spelling(prefix) << ' ';
  Printer(context, stream).instruction(mnemonic, operands);
  declarer.show(text, x86::spelling(mnemonic), encode);
}

void Generator::emitPointer(const Operand &pointer) {
  const auto store = [&] {
    withValues(pointer, [this](ArrayRef<Value> values) {
      const Value &value = values.front();
      const unsigned size = context.wordSize();
      Chunk &chunk = emitter.chunk();
      if (value.label)
        chunk.addFixup(chunk.size(), relocationFor(value, size, context.options.target.machine),
                       *value.label);
      chunk.appendInteger(value.number, size);
    });
  };
  if (!declarer.isShown())
    return store();
  SmallString<64> text;
  llvm::raw_svector_ostream stream(text);
  stream << declarer.pointerData() << ' ';
  Printer(context, stream).operand(pointer);
  declarer.show(text, declarer.pointerData(), store);
}

bool Generator::declareLabel(Identifier *name, bool isCode) {
  if (labels.contains(name))
    return false;
  if (name->symbol)
    fail(msg::redefinition, name->spelling());
  auto &label = context.redefine<Label>(name);
  label.type = isCode ? context.types.nearCode() : context.types.address();
  labels[name] = &label;
  return true;
}

void Generator::placeLabel(Identifier *name) {
  Label *label = labels.lookup(name);
  assert(label && "a label is declared before it is placed");
  if (label->isDefined())
    fail(msg::redefinition, name->spelling());
  Declarer::Statement statement(declarer);
  if (label->isCode()) {
    host.beforeCode();
    statement.add(name, ':');
  } else {
    statement.add(name, "LABEL", declarer.pointerType());
  }
  declarer.show(statement, [&] { label->place = emitter.here(); });
}

void Generator::beginRoutine(Identifier *name) {
  endRoutine();
  placeLabel(name);
  routine = labels.lookup(name);
}

void Generator::endRoutine() {
  if (routine && context.options.symbolInfo)
    context.debugInfo.procedures.push_back({routine, routine->place, emitter.here()});
  routine = nullptr;
}

void Generator::beginBody() {
  if (procedures.awaitsPrologue())
    placeLabel(newLabel("omasm@body" + Twine(labels.size())));
}

void Generator::abandonLabels() {
  for (const auto &[name, label] : labels)
    label->name->isErrorSuppressed = true;
}

Identifier *Generator::newLabel(const Twine &spelling) {
  Identifier *name = generatedName(context, spelling);
  declareLabel(name);
  return name;
}

Operand Generator::named(const Identifier *name) {
  if (auto *label = dyn_cast_or_null<Label>(name->symbol);
      label && !label->isUnknown && !label->isProvisional) {
    label->isReferenced = true;
    return Value::of(*label);
  }
  const StringRef text = name->spelling();
  const std::array<Token, 2> tokens{{{.start = text.data(),
                                      .length = name->length,
                                      .kind = TokenKind::Name,
                                      .name = const_cast<Identifier *>(name)},
                                     {.start = text.end(), .kind = TokenKind::End}}};
  Operand operand(Value{.isUnknown = true});
  operand.source = context.arena.copy(ArrayRef<Token>(tokens)).drop_back();
  operand.isPending = true;
  return operand;
}

Operand Generator::address(const Operand &place, Register spare) {
  if (!context.isX64())
    return place.offset();
  emit(Mnemonic::Lea, {spare, place});
  return spare;
}

Operand Generator::keep(Operand operand) {
  const TokenList tokens = withEnd(operand.source);
  operand.source = {captureTokens(evaluator, Cursor(tokens.data())).tokens, operand.source.size()};
  operand.isPending = true;
  return operand;
}

} // namespace omasm
