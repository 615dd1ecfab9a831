#include "Objects/Allocators.h"

#include "Objects/Messages.h"

namespace omasm {

/// Wraps a function of one argument, which may be stdcall or cdecl.
Identifier *Allocators::adapt(const WordArgument &argument, StringRef name) {
  const CallArgument function = reader.read(argument);
  const Value &value = function.operand.value;
  const Identifier *procedure = argument.name();
  const Signature *signature = procedure ? signatureOfProcedure(procedure) : nullptr;
  if (!function.registers.empty() || value.hasRegisters() || (value.isNumber() && !value.isUnknown))
    failAt(function.text(), msg::wrongWordOperands,
           "an allocator is a procedure or a global pointer");
  if (signature && signature->parameters.size() > 1)
    failAt(function.text(), msg::argumentCount, "an allocator's function takes 1");
  return helpers.routine(
      name + Twine(choices), [this, procedure, target = out.keep(function.operand)] {
        const Signature *declared = procedure ? signatureOfProcedure(procedure) : nullptr;
        const CallingConvention &convention =
            declared && context.isX64() ? abi.conventionOf(declared->language) : abi.helperCall();
        Thunk thunk(calls, abi.registerCall(), reader.word());
        thunk.callInFrame({target, convention});
        thunk.leave();
      });
}

void Allocators::choose(ArrayRef<WordArgument> arguments) {
  if (arguments.size() == 1)
    fail(msg::wrongWordOperands, "write SET_ALLOCATOR allocate, free");
  ++choices;
  chosen.reset();
  if (!arguments.empty())
    chosen = {adapt(arguments[0], "omasm@allocate"), adapt(arguments[1], "omasm@free"),
              "@" + std::to_string(choices)};
}

Allocator Allocators::aligned(const Allocator &from, int32_t alignment) {
  using enum Mnemonic;
  const unsigned word = calls.stack.wordSize;
  const Register result = abi.helperCall().result();
  const Operand memory = Operand::memory(result, -int64_t{word}, word);
  const std::string name = "omasm@allocateAligned" + std::to_string(alignment) + from.suffix;
  const auto allocate = [=, this] {
    Identifier *failed = out.newLabel(name + "@failed");
    Thunk thunk(calls, abi.registerCall(), reader.word());
    const int32_t room = alignment - 1 + static_cast<int32_t>(word);
    thunk.adjustObject(room);
    thunk.call({out.named(from.allocate), abi.registerCall()});
    const Register start = thunk.temporary();
    out.emit(Test, {result, result});
    out.emit(Je, out.named(failed));
    out.emit(Mov, {start, result});
    out.emit(Add, {result, room});
    out.emit(And, {result, -alignment});
    out.emit(Mov, {memory, start});
    out.placeLabel(failed);
    thunk.leave();
  };
  const auto free = [=, this] {
    Thunk thunk(calls, abi.registerCall(), reader.word());
    const Register object = thunk.objectIn(result);
    out.emit(Mov, {object, Operand::memory(object, -int64_t{word}, word)});
    thunk.tailCall({out.named(from.free), abi.registerCall()});
  };
  return {helpers.routine(name, allocate), helpers.routine("omasm@freeAligned" + from.suffix, free),
          from.suffix};
}

Operand Allocators::import(StringRef name, unsigned parameters) {
  const Identifier *function = declarer.importedName(name);
  if (!function->symbol)
    declarer.declareImport(function, parameters);
  return out.named(function);
}

/// Writes a routine that hands its argument to a function of Windows' process heap.
void Allocators::callHeap(StringRef function, int64_t flags) {
  const unsigned word = calls.stack.wordSize;
  const CallingConvention &system = abi.conventionOf(Language::Stdcall);
  const Operand getHeap = import("GetProcessHeap", 0);
  const Operand callee = import(function, 3);
  Thunk thunk(calls, abi.registerCall(), reader.word());
  thunk.spillArguments();
  calls.call(getHeap, {system, {}});
  calls.call(callee, {system, {{system.result(), word}, {flags, word}, thunk.object()}});
  thunk.leave();
}

/// An object is cleared for what a short template leaves. Plain memory is not, since that would
/// touch every page of it.
Identifier *Allocators::systemAllocate(bool clears) {
  return helpers.routine(clears ? "omasm@allocate" : "omasm@allocateUncleared", [=, this] {
    constexpr int64_t heapZeroMemory = 8;
    if (!context.options.target.isElf())
      return callHeap("HeapAlloc", clears ? heapZeroMemory : 0);
    if (clears)
      out.emit(Mnemonic::Mov, {reg::general(reg::SI, 4), 1}); // the size of each element
    out.emit(Mnemonic::Jmp, clears ? import("calloc", 2) : import("malloc", 1));
  });
}

Identifier *Allocators::systemFree() {
  return helpers.routine("omasm@free", [this] {
    if (context.options.target.isElf())
      out.emit(Mnemonic::Jmp, import("free", 1));
    else
      callHeap("HeapFree", 0);
  });
}

Allocator Allocators::current() {
  if (chosen)
    return *chosen;
  return {systemAllocate(/*clears=*/true), systemFree(), ""};
}

void Allocators::allocate(ArrayRef<WordArgument> arguments) {
  const CallArgument bytes = reader.readWord(arguments.front());
  const Identifier *routine = chosen ? chosen->allocate : systemAllocate(/*clears=*/false);
  calls.call(out.named(routine), {abi.registerCall(), bytes});
}

void Allocators::free(ArrayRef<WordArgument> arguments) {
  const CallArgument memory = reader.readWord(arguments.front());
  const Allocator from = current();
  const Identifier *routine = helpers.routine("omasm@freeMemory" + from.suffix, [this, from] {
    Identifier *done = out.newLabel("omasm@freeMemory" + from.suffix + "@done");
    Thunk thunk(calls, abi.registerCall(), reader.word());
    const Register pointer = thunk.objectIn(abi.helperCall().result());
    out.emit(Mnemonic::Test, {pointer, pointer});
    out.emit(Mnemonic::Je, out.named(done));
    thunk.call({out.named(from.free), abi.registerCall()});
    out.placeLabel(done);
    thunk.leave();
  });
  calls.call(out.named(routine), {abi.registerCall(), memory});
}

} // namespace omasm
