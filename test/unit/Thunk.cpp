// Generated routines in 64-bit code.
#include "Lower/Thunk.h"

#include "Bench.h"
#include "Lower/Printer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <doctest/doctest.h>

using namespace omasm;

namespace {

/// Keeps the text of the instructions, with a semicolon after each.
struct Routine final : CodeSink {
  explicit Routine(ObjectFormat format) : bench({Machine::X64, format}) {}

  void emit(Mnemonic mnemonic, ArrayRef<Operand> operands) override {
    std::string line;
    llvm::raw_string_ostream out(line);
    Printer(bench.context, out).instruction(mnemonic, operands);
    SmallVector<StringRef> words;
    llvm::SplitString(line, words);
    code += llvm::join(words, " ") + "; ";
  }
  StackMonitor &stackMonitor() override { return monitor; }

  test::Bench bench;
  Unwind unwind{bench.context, bench.evaluator, bench.deferred};
  PlainText text{bench.context};
  UnwindWriter writer{bench.context, bench.emitter, unwind, text};
  StackMonitor monitor{bench.context, bench.emitter, writer, text};
  CallBuilder calls{bench.context, *this};
  const CallingConvention &convention = abiOf(bench.options.target).helperCall();
  const Callee callee{Value::of(bench.defineLabel("f")), convention};
  std::string code;
};

constexpr ArgumentType pointerType{8};
constexpr ArgumentType doubleType{8, Type::Kind::Real};

} // namespace

TEST_CASE("a thunk jumps if the arguments are in place") {
  Routine routine(ObjectFormat::Coff);
  Thunk thunk(routine.calls, routine.convention, {pointerType, doubleType});
  thunk.adjustObject(-8);
  thunk.tailCall(routine.callee);
  CHECK(routine.code == "sub rcx, 8; jmp f; ");
}

TEST_CASE("a new first argument moves the others along, on Windows") {
  Routine routine(ObjectFormat::Coff);
  Thunk thunk(routine.calls, routine.convention,
              {pointerType, doubleType, pointerType, doubleType});
  thunk.prependObject(routine.convention.result());
  thunk.tailCall(routine.callee);
  CHECK(routine.code == "sub rsp, 028h; movsd qword ptr [rsp+020h], xmm3; mov rdx, rcx; "
                        "mov rcx, rax; movaps xmm2, xmm1; mov r9, r8; call f; "
                        "lea rsp, [rsp+028h]; ret; ");
}

TEST_CASE("spilled arguments outlast a call, on an aligned stack") {
  Routine routine(ObjectFormat::Elf);
  Thunk thunk(routine.calls, routine.convention, {pointerType, doubleType});
  thunk.spillArguments();
  thunk.call(routine.callee);
  thunk.returnObject();
  CHECK(routine.code == "lea rsp, [rsp-8]; movsd qword ptr [rsp], xmm0; push rdi; sub rsp, 8; "
                        "mov rdi, qword ptr [rsp+8]; movsd xmm0, qword ptr [rsp+010h]; call f; "
                        "lea rsp, [rsp+8]; pop rax; lea rsp, [rsp+8]; ret; ");
}
