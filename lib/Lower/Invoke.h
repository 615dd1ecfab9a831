// INVOKE: checks arguments against a prototype, and has the call builder pass them.
//
// In 32-bit code, the instructions that push each one are ml's, since programs depend on them. They
// use EAX without asking, so an argument that needs it afterwards is an error.
#pragma once

#include "Lower/CallBuilder.h"
#include "Lower/LiteralPool.h"

namespace omasm {

class Invoke {
public:
  Invoke(Context &context, Evaluator &evaluator, DeferredStatements &deferred,
         Instructions &instructions, LiteralPool &literals)
      : context(context), evaluator(evaluator), deferred(deferred), instructions(instructions),
        literals(literals) {}

  void assemble(Cursor tokens);

private:
  void call(Evaluation &evaluation, Cursor tokens);
  void callWithRegisters(Cursor tokens);
  void parseArguments(Evaluation &evaluation, Cursor tokens, Cursor start,
                      const Signature &signature, SmallVectorImpl<CallArgument> &arguments);
  uint32_t sizeOf(const CallArgument &argument) const;
  void checkType(const CallArgument &argument, const Type *parameter) const;
  void push(const CallArgument &argument, const Type *parameter);
  void pushConstant(Value value, uint32_t parameterSize);
  void pushAddress(Value value);
  void pushFarPointer(const CallArgument &argument);
  void pushSegmentOf(Value &address);
  void pushNarrow(Value value, uint32_t parameterSize);
  void pushWide(const Value &memory, uint32_t size);
  void reserveHalfWord();
  // For 16-bit code.
  void call16(const Value &callee, const Signature &signature,
              MutableArrayRef<CallArgument> arguments);
  uint32_t sizeOf16(const CallArgument &argument, const Type *parameter) const;
  void push16(const CallArgument &argument, const Type *parameter);
  void pushImmediate16(const Value &value, uint32_t size = 2);
  void pushNumber16(Value value, uint32_t size);
  void pushAddress16(Value value, bool isFar);
  void pushNarrow16(const Value &value, uint32_t size);
  void pushMemory16(const Value &memory, uint32_t size);
  void overwriteAccumulator(Mnemonic mnemonic, ArrayRef<Value> operands = {});

  void checkIntact(const Value &value) const;
  Value sized(Value memory, uint32_t size, int64_t offset = 0) const;
  [[noreturn]] void mismatch(const Message &message) const;

  Context &context;
  Evaluator &evaluator;
  DeferredStatements &deferred;
  Instructions &instructions;
  LiteralPool &literals;
  const Abi &abi = abiOf(context.options.target);
  DirectiveCode code{evaluator, deferred, instructions};
  CallBuilder calls{context, code};
  const bool passesInRegisters = abi.languages() == Abi::Languages::Synonyms;
  // Of the call that is being assembled:
  bool isAccumulatorOverwritten = false;
  bool isDataRegisterOverwritten = false; // only in 16-bit code
  bool isAccumulatorZero = false;         // likewise
  size_t argumentNumber = 0;
  StringRef argumentText;
};

} // namespace omasm
