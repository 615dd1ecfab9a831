#include "Objects/ArgumentReader.h"

#include "Objects/Messages.h"

namespace omasm {

CallArgument ArgumentReader::read(const WordArgument &argument) {
  if (argument.spill)
    return *argument.spill;
  CallArgument result;
  Cursor tokens(argument.tokens.data());
  Evaluation evaluation(evaluator, ForwardReferences::Allowed);
  try {
    parseCallArgument(evaluation, tokens, result);
  } catch (const Error &) {
    if (evaluation.certainty() != Certainty::Unknown)
      throw;
    context.budget.noteMistake();
  }
  const Certainty certainty = evaluation.certainty();

  Operand &operand = result.operand;
  operand.source = argument.tokens.drop_front(result.isAddress ? 1 : 0);
  const auto isHere = [](const Token &token) { return token.is(Keyword::Here); };
  operand.isPending = certainty != Certainty::Certain || llvm::any_of(operand.source, isHere);
  result.registers = registersIn(argument.tokens);
  result.type = word();
  if (certainty == Certainty::Unknown) { // its instruction will tell
    operand.value = {.isUnknown = true};
    return result;
  }
  const unsigned wordSize = context.wordSize();
  if (result.low && (result.low.size() != wordSize || operand.value.size() != wordSize))
    Cursor(tokens.position() - 1).reject();
  if (tokens.position() != argument.tokens.end())
    tokens.reject();
  if (result.isAddress && (operand.value.isRegister || operand.value.isNumber()))
    failAt(result.text(), msg::wrongWordOperands, "ADDR needs something in memory");
  result.type.size = std::max(result.stackSize(wordSize), wordSize);
  if (!result.isAddress && operand.value.isMemory() && operand.value.type)
    result.type.kind = operand.value.type->kind;
  return result;
}

CallArguments ArgumentReader::read(ArrayRef<WordArgument> arguments) {
  CallArguments results;
  for (const WordArgument &argument : arguments)
    results.push_back(read(argument));
  return results;
}

CallArgument ArgumentReader::readWord(const WordArgument &argument) {
  CallArgument result = read(argument);
  convert(result, word());
  return result;
}

CallArgument ArgumentReader::readObject(const WordArgument &argument) {
  CallArgument object = read(argument);
  const Value &value = object.operand.value;
  if (value.isMemory() && classes.find(value.type))
    object.isAddress = true;
  convert(object, word());
  return object;
}

CallArgument ArgumentReader::self() {
  static constexpr char name[SourceFile::padding + 8] = "lpTHIS";
  selfTokens.clear();
  selfText.clear();
  expander.tokenize(name, selfTokens, selfText);
  if (selfTokens.size() == 1 || (selfTokens[0].isFreeName() && !selfTokens[0].meaning()))
    fail(msg::misplacedWord, "it belongs in a PROC whose first parameter is lpTHIS");
  return readWord({TokenSpan(selfTokens).drop_back()});
}

void ArgumentReader::convert(CallArgument &argument, ArgumentType type) const {
  const uint32_t own = argument.stackSize(context.wordSize());
  if (own != 0 && own != llvm::alignTo(type.size, context.wordSize()))
    failAt(argument.text(), msg::operandSize,
           argument.text() + " takes " + Twine(own) + " bytes, not " + Twine(type.size));
  argument.type = type;
}

void ArgumentReader::convert(MutableArrayRef<CallArgument> arguments,
                             const Signature &signature) const {
  assert(signature.takes(arguments.size()));
  for (size_t index = 0; index < signature.fixedCount(); ++index)
    convert(arguments[index], ArgumentType::of(*signature.parameters[index].type));
}

ArgumentTypes ArgumentReader::withObject(ArrayRef<CallArgument> arguments) const {
  ArgumentTypes types{word()};
  for (const CallArgument &argument : arguments)
    types.push_back(argument.type);
  return types;
}

uint32_t ArgumentReader::argumentBytes(ArrayRef<ArgumentType> types) const {
  uint32_t bytes = 0;
  for (const ArgumentType type : types.drop_front())
    bytes += llvm::alignTo(type.size, context.wordSize());
  return bytes;
}

static void checkTakesObject(const Twine &method, const Signature &signature) {
  if (signature.fixedCount() == 0)
    failWithNote(msg::signatureMismatch, method, "a method's first parameter is lpTHIS");
}

ArgumentTypes ArgumentReader::typesOf(const Twine &method, const Signature &signature) {
  checkTakesObject(method, signature);
  return argumentTypesOf(signature);
}

void ArgumentReader::checkCount(const Twine &method, const Signature &signature, size_t count) {
  checkTakesObject(method, signature);
  if (!signature.takes(count + 1))
    fail(msg::argumentCount, method + " takes " + (signature.isVariadic() ? "at least " : "") +
                                 Twine(signature.fixedCount() - 1) + ", not " + Twine(count));
}

void ArgumentReader::check(const Twine &method, const Signature &signature,
                           ArrayRef<ArgumentType> types) const {
  checkCount(method, signature, types.size() - 1);
  for (size_t index = 1; index < signature.fixedCount(); ++index) {
    const Parameter &parameter = signature.parameters[index];
    if (parameter.stackSize(context.wordSize()) != types[index].size)
      fail(msg::operandSize, "argument " + Twine(index) + " of " + method + " takes " +
                                 Twine(types[index].size) + " bytes, not " +
                                 Twine(parameter.type->size));
  }
}

} // namespace omasm
