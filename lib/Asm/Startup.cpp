#include "Asm/Startup.h"

#include "Asm/Messages.h"
#include "Expr/Messages.h"

namespace omasm {
namespace {

Value wordValue(reg::General which) { return Value::of(reg::general(which, 2)); }

void expectDosModel(const Context &context, const Message &in32Bits) {
  if (context.settings.model == MemoryModel::None)
    fail(msg::needsModel);
  if (!context.is16Bit())
    fail(in32Bits);
}

/// Loads DS and, unless the stack is far, gives SS the same frame without moving the stack.
void enterDataGroup(Context &context, Instructions &code) {
  using enum Mnemonic;
  const auto *group = dyn_cast_or_null<Label>(context.identifiers.intern("DGROUP")->symbol);
  if (!group)
    throw Error{msg::undefinedSymbol, "DGROUP", {}, needsOmf};
  const bool is8086 = context.environment().processor.level == 0;
  const Value frame = wordValue(is8086 || context.settings.hasFarStack ? reg::D : reg::A);
  const Value distance = wordValue(reg::B);
  code.emit(Mov, {frame, Value::of(*group)});
  code.emit(Mov, {Value::of(reg::ds), frame});
  if (context.settings.hasFarStack)
    return;
  code.emit(Mov, {distance, Value::of(reg::ss)});
  code.emit(Sub, {distance, frame});
  constexpr int paragraphBits = 4;
  const int step = is8086 ? 1 : paragraphBits;
  for (int shifted = 0; shifted < paragraphBits; shifted += step)
    code.emit(Shl, {distance, Value::of(step)});
  if (is8086) // whose early steppings take an interrupt even after a load of SS
    code.emit(Cli);
  code.emit(Mov, {Value::of(reg::ss), frame});
  code.emit(Add, {wordValue(reg::SP), distance});
  if (is8086)
    code.emit(Sti);
}

} // namespace

Label &assembleStartup(Context &context, Emitter &emitter, Labels &labels, Instructions &code,
                       Cursor tokens) {
  expectDosModel(context, msg::startupIn32Bits);
  tokens.expectEnd();
  const bool isTiny = context.settings.model == MemoryModel::Tiny;
  constexpr int32_t prefixSize = 0x100; // DOS puts the program segment prefix before a .com
  if (isTiny)
    emitter.origin(*emitter.section().start, prefixSize);
  constexpr StringRef spelling = "@Startup";
  Token name{spelling.data(), spelling.size(), TokenKind::Name};
  name.name = context.identifiers.intern(spelling);
  Label &entry = labels.define(name, context.builtinType(Keyword::Near));
  if (!isTiny)
    enterDataGroup(context, code);
  return entry;
}

void assembleExit(Context &context, DeferredStatements &deferred, Instructions &code,
                  Cursor tokens) {
  expectDosModel(context, msg::exitIn32Bits);
  deferred.attempt(tokens, [&code](Evaluation &evaluation, Cursor operand) {
    constexpr int64_t dosCall = 0x21, terminate = 0x4C;
    const Value low = Value::of(reg::general(reg::A, 1));
    const bool isLiteral = operand->is(TokenKind::Integer) && operand.peek().is(TokenKind::End);
    const Value status = operand.atEnd() ? low : evaluation.parse(operand);
    operand.expectEnd();
    if (isLiteral && llvm::isUInt<8>(status.number)) {
      code.emit(Mnemonic::Mov, {wordValue(reg::A), Value::of(terminate << 8 | status.number)});
    } else {
      if (!status.isRegister || status.base != low.base)
        code.emit(Mnemonic::Mov, {low, status});
      code.emit(Mnemonic::Mov,
                {Value::of(Register{RegisterClass::HighByte, reg::A}), Value::of(terminate)});
    }
    code.emit(Mnemonic::Int, Value::of(dosCall));
  });
}

} // namespace omasm
