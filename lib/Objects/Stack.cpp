#include "Objects/Stack.h"

#include "Lower/Invoke.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

RegisterSet registersIn(ArrayRef<Token> tokens) {
  RegisterSet set = 0;
  for (const Token &token : tokens)
    set |= setOf(token.reg());
  return set;
}

uint32_t Operand::stackSize() const {
  if (isAddress || value.isImmediate() || (value.type && value.type->isCode()))
    return 4;
  return llvm::alignTo(value.size() + low.size(), 4);
}

Operand Stack::read(const Argument &argument) {
  Operand operand{argument.text()};
  operand.registers = registersIn(argument.tokens);
  operand.depth = argument.depth;
  Cursor tokens(argument.tokens.data());
  if ((operand.isAddress = tokens.accept(Keyword::Addr)))
    operand.text = operand.text.substr(tokens->start - operand.text.data());

  Evaluator &evaluator = core.evaluator;
  llvm::SaveAndRestore lenient(evaluator.allowsUnknown, true);
  evaluator.operators.certainty = Certainty::Certain;
  try {
    operand.value = evaluator.parse(tokens);
  } catch (const Error &) {
    if (evaluator.operators.certainty != Certainty::Unknown)
      throw;
    core.context.budget.noteMistake();
  }
  if (evaluator.operators.certainty == Certainty::Unknown) { // its instruction will tell
    operand.value = {.isUnknown = true};
    return operand;
  }
  operand.low = takeLowRegister(operand.value, tokens);
  if (operand.low && (operand.low.size() != 4 || operand.value.size() != 4))
    Cursor(tokens.position() - 1).reject();
  if (tokens.position() != argument.tokens.end())
    tokens.reject();
  if (operand.isAddress && (operand.value.isRegister || operand.value.isNumber()))
    failAt(operand.text, msg::wrongWordOperands, "ADDR needs something in memory");
  return operand;
}

Operands Stack::read(ArrayRef<Argument> arguments) {
  Operands operands;
  for (const Argument &argument : arguments)
    operands.push_back(read(argument));
  return operands;
}

Operand Stack::self() {
  static constexpr char name[SourceFile::padding + 8] = "lpTHIS";
  TokenList tokens;
  LineBuffer buffer;
  core.preprocessor.expander.tokenize(name, tokens, buffer);
  if (tokens.size() == 1 || (tokens[0].isFreeName() && !tokens[0].meaning()))
    fail(msg::misplacedWord, "it belongs in a PROC whose first parameter is lpTHIS");
  Operand operand = read({ArrayRef(tokens).drop_back()});
  if (buffer.size())
    operand.text = core.context.arena.copy(operand.text);
  return operand;
}

void Stack::checkSize(const Operand &operand, uint32_t size) {
  uint32_t own = operand.stackSize();
  if (own && own != llvm::alignTo(size, 4))
    failAt(operand.text, msg::operandSize,
           operand.text + " takes " + Twine(own) + " bytes, not " + Twine(size));
}

std::string Stack::address(const Operand &operand, int64_t offset) const {
  return out.text(operand.text, Plus{offset + drift(operand)});
}

void Stack::load(Register target, const Operand &operand) {
  checkSize(operand, 4);
  const Value &value = operand.value;
  if (operand.isAddress)
    out("lea ", target, ", ", address(operand));
  else if (value.isRegister && value.base == reg::esp)
    out("lea ", target, ", [esp", Plus{drift(operand)}, "]");
  else if (!value.isImmediate() && value.size() && value.size() < 4)
    out(value.type && value.type->isSigned ? "movsx " : "movzx ", target, ", ", address(operand));
  else if (value.isMemory() && (!value.type || value.type->kind != Type::Kind::Integer))
    out("mov ", target, ", DWORD PTR ", address(operand));
  else if (!value.isRegister || value.base != target)
    out("mov ", target, ", ", value.isCodeLabel() ? "OFFSET " : "", operand.text,
        Plus{drift(operand)});
}

void Stack::pushThroughRegister(RegisterSet live, llvm::function_ref<void(Register)> fill) {
  for (Register spare : {reg::eax, reg::ecx, reg::edx}) {
    if (!(live & setOf(spare))) {
      fill(spare);
      return push(spare);
    }
  }
  push(reg::eax); // the room for the value
  push(reg::eax);
  fill(reg::eax);
  out("mov DWORD PTR [esp+", 4, "], eax");
  out("pop eax");
  depth -= 4;
}

/// Pushes memory from its end to its start.
void Stack::pushMemory(const Operand &operand, uint32_t size, RegisterSet live) {
  if (uint32_t tail = size % 4; tail == 1 || tail == 2) {
    size -= tail;
    pushThroughRegister(live | operand.registers, [&](Register spare) {
      out("movzx ", spare, tail == 1 ? ", BYTE PTR " : ", WORD PTR ", address(operand, size));
    });
  }
  for (int64_t offset = int64_t(llvm::alignTo(size, 4)) - 4; offset >= 0; offset -= 4) {
    core.context.budget.charge(1);
    pushText("DWORD PTR ", operand.text, Plus{offset + drift(operand)});
  }
}

void Stack::push(const Operand &operand, uint32_t size, RegisterSet live) {
  checkSize(operand, size);
  const Value &value = operand.value;
  uint32_t own = value.size();
  if (operand.isAddress ? !operand.registers && !value.hasRegisters() : value.isCodeLabel())
    return pushText("OFFSET ", operand.text);
  if (!operand.isAddress && value.isImmediate()) {
    // A name that is yet to come must not turn out to push two bytes.
    out(value.isUnknown || (value.type && own < 4) ? "pushd " : "push ", operand.text,
        Plus{drift(operand)});
    depth += 4;
  } else if (operand.low) {
    push(value.base);
    push(operand.low);
  } else if (operand.isAddress || (own && own < 3 && value.base.kind != RegisterClass::Segment) ||
             (value.isRegister && drift(operand))) {
    pushThroughRegister(live, [&](Register spare) { load(spare, operand); });
  } else if (value.isRegister) {
    push(value.base);
  } else if (own == 4 && value.type->kind == Type::Kind::Integer) {
    pushText(operand.text, Plus{drift(operand)});
  } else {
    pushMemory(operand, own ? own : size, live);
  }
}

uint32_t Stack::pushAll(ArrayRef<Operand> operands, RegisterSet live,
                        ArrayRef<Parameter> parameters, bool leftToRight) {
  auto indexAt = [&](size_t turn) { return leftToRight ? turn : operands.size() - 1 - turn; };
  SmallVector<RegisterSet, 16> liveAfter(operands.size(), live);
  for (size_t turn = operands.size(); turn-- > 1;)
    liveAfter[turn - 1] = liveAfter[turn] | operands[indexAt(turn)].registers;
  int32_t before = depth;
  for (size_t turn = 0; turn < operands.size(); ++turn) {
    size_t index = indexAt(turn);
    const Type *type = index < parameters.size() ? parameters[index].type : nullptr;
    push(operands[index], type ? type->size : std::max(operands[index].stackSize(), 4U),
         liveAfter[turn]);
  }
  return depth - before;
}

void Stack::returned(uint32_t bytes, bool isCallersJob) {
  if (isCallersJob && bytes)
    out("add esp, ", bytes);
  depth -= static_cast<int32_t>(bytes);
}

} // namespace omasm
