#include "Objects/ArgumentReader.h"

#include "Lower/RegisterInvoke.h"
#include "Objects/Messages.h"

namespace omasm {

static bool isString(const WordArgument &argument) {
  return argument.tokens.size() == 1 && argument.tokens.front().is(TokenKind::String);
}

/// `parameter` is null for VARARG.
std::optional<CallArgument> ArgumentReader::readLiteral(const WordArgument &argument,
                                                        const Type *parameter) {
  CallArgument literal;
  Cursor tokens(argument.tokens.data());
  if (!parseLiteral(tokens, literal))
    return std::nullopt;
  if (!isString(argument) && parameter && parameter->kind != Type::Kind::Real)
    return std::nullopt; // an expression gives its bits
  out.beginBody();
  literals.resolve(literal, parameter);
  return literal;
}

/// For 64-bit code, by the rules of INVOKE. `parameter` is null for VARARG.
void ArgumentReader::fitRegisters(CallArgument &argument, const Type *parameter) const {
  const std::optional<ArgumentType> type = registerArgumentType(argument, parameter);
  if (!type)
    failWithNote(msg::operandSize, argument.text() + " does not fit its parameter",
                 argument.operand.value.isUnknown ? "define it ahead of this line" : "",
                 argument.text());
  argument.type = *type;
}

CallArgument ArgumentReader::read(const WordArgument &argument, const Type *parameter) {
  CallArgument result = readValue(argument, parameter);
  if (!context.isX64() || !parameter)
    return result;
  Value &value = result.operand.value;
  if (argument.form && parameter->kind == Type::Kind::Integer && parameter->size < value.size() &&
      llvm::isPowerOf2_32(parameter->size)) {
    if (value.isRegister)
      result.operand = reg::general(value.base.number, parameter->size);
    else
      value.setType(parameter, Value::Typing::Cast);
  }
  fitRegisters(result, parameter);
  return result;
}

CallArgument ArgumentReader::readValue(const WordArgument &argument, const Type *parameter) {
  if (argument.spill)
    return *argument.spill;
  if (const Token &last = argument.tokens.back();
      last.is(TokenKind::String) || last.is(TokenKind::Real))
    if (const auto literal = readLiteral(argument, parameter ? parameter : context.types.address()))
      return *literal;
  const CallArgument result = readExpression(argument);
  const Class *wanted =
      parameter && parameter->isPointer() ? classes.find(parameter->pointee()) : nullptr;
  if (!wanted)
    return result;
  checkClass(result, *wanted);
  const Value &value = result.operand.value;
  if (!result.isAddress && value.isMemory() && classes.find(value.type) && declaredClassOf(result))
    failWithNote(msg::wrongWordOperands, result.text() + " is an object, and no pointer to one",
                 "write ADDR before it", result.text());
  return result;
}

/// How an argument goes in 64-bit code if nothing is known of its parameter. An integer is widened.
static ArgumentType ownRegisterType(const CallArgument &argument) {
  const Value &value = argument.operand.value;
  if (!argument.isAddress && value.isMemory() && value.type && value.type->kind == Type::Kind::Real)
    return ArgumentType::of(*value.type);
  return registerArgumentType(argument, nullptr).value_or(ArgumentType{slotSize});
}

CallArgument ArgumentReader::readExpression(const WordArgument &argument) {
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
  if (context.isX64())
    result.type = ownRegisterType(result);
  return result;
}

static const Type *parameterOf(const Signature *signature, size_t index) {
  return signature ? signature->typeAt(index) : nullptr;
}

CallArguments ArgumentReader::read(ArrayRef<WordArgument> arguments, const Signature *signature,
                                   size_t first) {
  CallArguments results;
  for (const auto [index, argument] : llvm::enumerate(arguments)) {
    const Type *parameter = parameterOf(signature, first + index);
    const bool isVarArg = !parameter && signature && signature->isVariadic();
    if (!isVarArg)
      results.push_back(read(argument, parameter));
    else if (const auto literal = readLiteral(argument, nullptr))
      results.push_back(*literal);
    else
      results.push_back(read(argument));
    if (isVarArg && context.isX64())
      fitRegisters(results.back(), nullptr);
  }
  return results;
}

CallArguments ArgumentReader::readForLater(ArrayRef<WordArgument> arguments,
                                           const SignatureFinder &find) {
  const Signature *early = find();
  const CallArguments results = read(arguments, early, 1);
  for (size_t index = 1; index <= arguments.size(); ++index) {
    if (!early && context.isX64())
      helpers.later([find, index, passed = results[index - 1]] {
        const Type *parameter = parameterOf(find(), index);
        if (parameter && !registerArgumentType(passed, parameter))
          fail(msg::operandSize, "argument " + Twine(index) + " does not fit its parameter");
      });
    const bool isNumber = results[index - 1].operand.value.isNumber();
    if (!isString(arguments[index - 1]) || !isNumber)
      continue;
    helpers.later([find, index] {
      if (const Type *parameter = parameterOf(find(), index); parameter && parameter->isPointer())
        failWithNote(msg::wrongWordOperands,
                     "argument " + Twine(index) + " was taken for a number, and is a string",
                     "declare the procedure in its class, with CONSTRUCTOR or NMETHOD");
    });
  }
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
  if (value.type && value.type->isAggregate() && value.isMemory() && classes.find(value.type))
    object.isAddress = true;
  if (context.isX64())
    fitRegisters(object, context.types.pointerTo(nullptr, context.types.nearCode()));
  convert(object, word());
  return object;
}

const Class *ArgumentReader::findClassOf(const CallArgument &object) const {
  const Type *type = evaluator.operators.typeOf(object.operand.value);
  if (type && type->isPointer() && !object.isAddress)
    type = type->pointee();
  return type && type->isAggregate() ? classes.find(type) : nullptr;
}

const Class &ArgumentReader::classOf(const CallArgument &object) const {
  const Class *type = findClassOf(object);
  if (!type)
    failWithNote(msg::unknownType, object.text(),
                 "declare it a PTR to its class, ahead of this line, or write the class after it",
                 object.text());
  return *type;
}

const Class *ArgumentReader::declaredClassOf(const CallArgument &object) const {
  const Value &value = object.operand.value;
  const bool isAssumed = value.isRegister || value.typing == Value::Typing::Assumed;
  return isAssumed && value.base != selfRegister ? nullptr : findClassOf(object);
}

void ArgumentReader::checkClass(const CallArgument &object, const Class &type) const {
  const Class *declared = declaredClassOf(object);
  if (!declared || declared->derivesFrom(type) || type.derivesFrom(*declared))
    return;
  failWithNote(
      msg::wrongClass, object.text() + " is declared " + declared->name + ", not " + type.name,
      declared->findInterface(type) ? "$AS gives the pointer to an interface" : "", object.text());
}

/// An object of a class that implements the named interface is called as one of that class.
Receiver ArgumentReader::readLongReceiver(ArrayRef<WordArgument> arguments) {
  const Class *type = &classes.named(arguments[1]);
  const MethodName name = classes.methodName(arguments[2]);
  const CallArgument object = readObject(arguments[0]);
  const Class *declared = declaredClassOf(object);
  if (declared && declared->findInterface(*type)) {
    if (!type->find(name.identifier))
      classes.failNoMethod(*type, name);
    type = declared;
  }
  if (declared)
    checkClass(object, *type);
  return {object, *type, name, arguments.drop_front(3)};
}

Receiver ArgumentReader::readReceiver(ArrayRef<WordArgument> arguments) {
  const WordArgument &first = arguments.front();
  const bool hasDot = first.tokens.size() > 2 && first.tokens.end()[-2].is('.') && !first.spill;
  const bool mayBeLong = arguments.size() >= 3;
  if (mayBeLong && (!hasDot || (arguments[1].name() && classes.find(arguments[1].tokens[0]))))
    return readLongReceiver(arguments);
  if (!hasDot)
    failAt(first.text(), msg::wrongWordOperands, "write object.method, or object, class, method");

  // The expression must end before the dot.
  const TokenList own = withEnd(first.tokens.drop_back(2));
  CallArgument object = readObject({TokenSpan(own).drop_back()});
  object.operand.source = first.tokens.drop_back(2).take_back(object.operand.source.size());
  const MethodName name =
      classes.methodName({first.tokens.take_back(), first.spelling.rsplit('.').second.trim()});
  const Class *type = findClassOf(object);
  if (mayBeLong && arguments[1].name() && !arguments[1].name()->symbol &&
      !arguments[1].name()->reg && (!type || context.members.find(*type->type, name.identifier)) &&
      !(type && type->find(name.identifier)))
    return readLongReceiver(arguments); // with a misspelt class
  return {object, classOf(object), name, arguments.drop_front()};
}

CallArgument ArgumentReader::self() {
  static constexpr char name[SourceFile::padding + 8] = "lpTHIS";
  selfTokens.clear();
  selfText.clear();
  expander.tokenize(name, selfTokens, selfText);
  if (selfTokens.size() == 1 || (selfTokens[0].isFreeName() && !selfTokens[0].meaning()))
    fail(msg::misplacedWord, "it belongs in a PROC whose first parameter is lpTHIS");
  const CallArgument object = readWord({TokenSpan(selfTokens).drop_back()});
  if (const uint32_t size = object.operand.value.size(); context.isX64() && size == 4)
    failWithNote(msg::operandSize, "lpTHIS has 4 bytes", "write lpTHIS:PTR");
  return object;
}

/// Whether 64-bit code passes it as it passes any integer.
static bool isWord(ArgumentType type) {
  return type.kind != Type::Kind::Real && type.kind != Type::Kind::Vector && !type.structure &&
         type.size <= slotSize && llvm::isPowerOf2_32(type.size);
}

static bool travelAlike(ArgumentType a, ArgumentType b) {
  return (isWord(a) && isWord(b)) ||
         (a.size == b.size && a.kind == b.kind && a.structure == b.structure);
}

void ArgumentReader::convert(CallArgument &argument, ArgumentType type) const {
  if (context.isX64() && !travelAlike(argument.isAddress ? word() : argument.type, type))
    failAt(argument.text(), msg::operandSize, argument.text() + " does not fit its parameter");
  const uint32_t own = context.isX64() ? 0 : argument.stackSize(context.wordSize());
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

std::string ArgumentReader::suffixFor(ArrayRef<ArgumentType> types) const {
  std::string suffix = std::to_string(argumentBytes(types));
  if (!context.isX64())
    return suffix;
  for (const auto [index, type] : llvm::enumerate(types)) {
    if (isWord(type))
      continue;
    const StringRef name = type.structure && type.structure->name
                               ? type.structure->name->spelling()
                               : (type.kind == Type::Kind::Real ? "real" : "bytes");
    suffix += ("@" + Twine(index) + name + Twine(type.size)).str();
  }
  return suffix;
}

void ArgumentReader::checkObjectParameter(const Twine &method, const Signature &signature) const {
  if (context.isX64() && signature.parameters.front().type->size != context.wordSize())
    failWithNote(msg::signatureMismatch, method, "its first parameter must be lpTHIS:PTR");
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
  checkObjectParameter(method, signature);
  for (size_t index = 1; index < signature.fixedCount(); ++index) {
    const Parameter &parameter = signature.parameters[index];
    if (context.isX64() && !travelAlike(types[index], ArgumentType::of(*parameter.type)))
      failWithNote(msg::operandSize,
                   "argument " + Twine(index) + " of " + method + " does not fit its parameter",
                   "declare the procedure in its class, with CONSTRUCTOR or NMETHOD");
    if (!context.isX64() && parameter.stackSize(context.wordSize()) != types[index].size)
      fail(msg::operandSize, "argument " + Twine(index) + " of " + method + " takes " +
                                 Twine(types[index].size) + " bytes, not " +
                                 Twine(parameter.type->size));
  }
}

} // namespace omasm
