#include "Objects/ClosureThunks.h"

#include "Lower/Messages.h"

#include "llvm/Support/raw_ostream.h"

namespace omasm {
namespace closure {

// What Runtime/Closure64.inc passes in which register.
constexpr Register record{RegisterClass::Qword, 10};
constexpr Register entry = record;
constexpr Register values{RegisterClass::Qword, 11};
constexpr Register newRecord = values;
constexpr Register function{RegisterClass::Qword, reg::C};
constexpr Register newValues{RegisterClass::Qword, reg::A};
constexpr Register newBytes{RegisterClass::Dword, reg::D};
constexpr Register heldBytes{RegisterClass::Dword, 8};
// The fields of a record.
constexpr int64_t entryField = 0;
constexpr int64_t targetField = 8;
constexpr int64_t valuesField = 24;
constexpr int64_t withinField = 32;
constexpr int64_t recordSize = 64;

/// What values take in a record, where each starts on a word.
static int64_t bytesOf(ArrayRef<ArgumentType> types) {
  int64_t bytes = 0;
  for (const ArgumentType type : types)
    bytes += static_cast<int64_t>(llvm::alignTo(type.size, slotSize));
  return bytes;
}

} // namespace closure

using enum Mnemonic;

const ClosureThunks::Shape &ClosureThunks::shapeOf(const Function &function) {
  std::string key;
  llvm::raw_string_ostream stream(key);
  stream << function.convention << function.isVariadic;
  for (const ArgumentType type : function.types)
    stream << ' ' << type.structure << int{llvm::to_underlying(type.kind)} << type.isSigned << ':'
           << type.size;
  const Shape shape{function, "omasm@closure" + std::to_string(shapes.size())};
  return shapes.try_emplace(key, shape).first->second;
}

/// Pushes the thunk's arguments from `first` on, as a record holds them, and gives their bytes.
int64_t ClosureThunks::pushValues(const Thunk &thunk, ArrayRef<ArgumentType> types, size_t first) {
  const CallLayout layout = abi.helperCall().layOut(types, /*isVariadic=*/false);
  const Register address = closure::newValues;
  const RegisterSet live = RegisterSet(stack.scratch.drop_front(3)) | closure::record;
  for (size_t index = types.size(); index > first; --index) {
    CallArgument value = thunk.incoming()[index - 1];
    if (layout.arguments[index - 1].passing == Passing::Indirect) { // the copy will not last
      stack.load(address, value);
      value = {Operand::memory(address, 0, 0), types[index - 1].size};
    }
    stack.push(value, live);
  }
  return closure::bytesOf(types.drop_front(first));
}

/// Makes a closure of the values that have been pushed, after any that it is to take over.
void ClosureThunks::make(const Identifier *entry, int64_t pushed) {
  runtime.require(bundledClosurePool64);
  out.emit(Mov, {closure::newValues, stack.pointer});
  out.emit(Mov, {closure::newBytes, pushed});
  stack.load(closure::entry, {out.named(entry).offset(), stack.wordSize});
  calls.call(out.named(runtime.routine(bundledClosure64, "omasm@make")), {abi.helperCall(), {}});
  stack.drop(pushed);
}

/// The usual case, where the function and the values go from registers straight to a free record.
/// The code after it runs if there is no such record, or no function.
void ClosureThunks::makeAtOnce(ArrayRef<ArgumentType> types, const Identifier *entry) {
  const CallLayout layout = abi.helperCall().layOut(types, /*isVariadic=*/false);
  const auto isInRegister = [](const ArgumentLocation &location) {
    return location.reg && location.passing == Passing::Direct && location.size == slotSize;
  };
  if (!llvm::all_of(layout.arguments, isInRegister) ||
      closure::withinField + closure::bytesOf(types.drop_front()) > closure::recordSize)
    return;
  const auto field = [](int64_t at) { return Operand::memory(closure::newRecord, at, slotSize); };
  Identifier *otherwise = out.newLabel(helpers.uniqueName("makeSlowly"));
  const Register function = layout.arguments.front().reg;
  out.emit(Test, {function, function});
  out.emit(Je, out.named(otherwise));
  runtime.require(bundledClosurePool64);
  runtime.inlineRoutine(bundledClosure64, "omasm@takeAtOnce", otherwise);
  storeRegister(out, field(closure::targetField), function, slotSize);
  for (const auto [index, location] : llvm::enumerate(llvm::drop_begin(layout.arguments)))
    storeRegister(out, field(closure::withinField + (static_cast<int64_t>(index) * slotSize)),
                  location.reg, slotSize);
  stack.load(closure::entry, {out.named(entry).offset(), stack.wordSize});
  out.emit(Mov, {field(closure::entryField), closure::entry});
  out.emit(Ret);
  out.placeLabel(otherwise);
}

void ClosureThunks::writeMaker(ArrayRef<ArgumentType> values, const Identifier *entry) {
  ArgumentTypes types{{stack.wordSize}};
  llvm::append_range(types, values);
  makeAtOnce(types, entry);
  Thunk thunk(calls, abi.helperCall(), types);
  const int64_t pushed = pushValues(thunk, types, 1);
  stack.load(closure::function, thunk.object());
  out.emit(Xor, {closure::heldBytes, closure::heldBytes});
  make(entry, pushed);
  thunk.leave();
}

/// The entry that calls the function with `bound` values, and then its own arguments.
const Identifier *ClosureThunks::runner(const Shape &shape, size_t bound) {
  const auto &[function, stem] = shape;
  return helpers.routine(stem + "@run" + Twine(bound), [this, &function, bound] {
    const ArrayRef<ArgumentType> types = function.types;
    const ArrayRef<ArgumentType> open = types.drop_front(bound);
    Thunk thunk(calls, abi.helperCall(), open);
    CallArguments arguments;
    int64_t offset = 0;
    for (const ArgumentType type : types.take_front(bound)) {
      arguments.emplace_back(Operand::memory(closure::values, offset, 0), type.size).type = type;
      offset += closure::bytesOf(type);
    }
    llvm::append_range(arguments, thunk.incoming());
    if (const Register rsi{RegisterClass::Qword, reg::SI};
        abi.helperCall().preserves(rsi) && !function.convention->preserves(rsi))
      fail(msg::callChangesPreserved, "a closure cannot call a SYSV_ABI procedure on Windows");
    out.emit(Mov, {closure::values,
                   Operand::memory(closure::record, closure::valuesField, stack.wordSize)});
    calls.call(Operand::memory(closure::record, closure::targetField, stack.wordSize),
               {*function.convention, arguments, function.isVariadic});
    thunk.leave();
  });
}

/// The entry that holds `bound` values and takes one more. The last runs the function.
const Identifier *ClosureThunks::stage(const Shape &shape, size_t bound) {
  const auto &[function, stem] = shape;
  if (bound + 1 == function.types.size())
    return runner(shape, bound);
  return helpers.routine(stem + "@stage" + Twine(bound), [this, &shape, &function, bound] {
    const ArgumentType type = function.types[bound];
    Thunk thunk(calls, abi.helperCall(), type);
    const int64_t pushed = pushValues(thunk, type, 0);
    const auto field = [](int64_t at) { return Operand::memory(closure::record, at, slotSize); };
    out.emit(Mov, {closure::function, field(closure::targetField)});
    out.emit(Mov, {closure::values, field(closure::valuesField)});
    out.emit(Mov,
             {closure::heldBytes, closure::bytesOf(ArrayRef(function.types).take_front(bound))});
    make(stage(shape, bound + 1), pushed);
    thunk.leave();
  });
}

const Identifier *ClosureThunks::binder(const Function &function, size_t bound) {
  const Shape &shape = shapeOf(function);
  return helpers.routine(shape.stem + "@bind" + Twine(bound), [this, &shape, bound] {
    writeMaker(ArrayRef(shape.function.types).take_front(bound), runner(shape, bound));
  });
}

const Identifier *ClosureThunks::currier(const Function &function) {
  const Shape &shape = shapeOf(function);
  return helpers.routine(shape.stem + "@curry",
                         [this, &shape] { writeMaker({}, stage(shape, 0)); });
}

} // namespace omasm
