// The conventions of 32-bit Windows, and of 16-bit code. All pass their arguments on the stack in
// whole words of that width, and differ in the order, in who removes them, and in the name that the
// linker sees:
//
//   C         right to left   caller   _name
//   SYSCALL   right to left   caller   name
//   STDCALL   right to left   callee   _name@8
//   PASCAL    left to right   callee   NAME       (also FORTRAN and BASIC)
//
// Only the caller of a variadic procedure knows what it has pushed, so it always cleans up.
#include "Model/CallingConvention.h"

#include "llvm/Support/ErrorHandling.h"

#include <array>

namespace omasm {
namespace {

constexpr unsigned dwordSize = 4;
constexpr Register eax = reg::general(reg::A, dwordSize);
constexpr Register ecx = reg::general(reg::C, dwordSize);
constexpr Register edx = reg::general(reg::D, dwordSize);

struct X86Rules {
  bool calleeCleansUp = false;
  bool isLeftToRight = false;
  Register first; // for the first argument, if that is not pushed
  StringRef prefix;
  bool isUpperCase = false;
  bool hasSizeSuffix = false;
};

class X86Convention final : public CallingConvention {
public:
  constexpr X86Convention(unsigned wordSize, X86Rules rules) : wordSize(wordSize), rules(rules) {}

  CallLayout layOut(ArrayRef<ArgumentType> types, bool isVariadic) const override {
    CallLayout layout;
    layout.isLeftToRight = rules.isLeftToRight;
    if (rules.first && !types.empty()) {
      layout.arguments.push_back({.reg = rules.first, .size = dwordSize});
      types = types.drop_front();
    }
    for (const ArgumentType type : types)
      layout.addOnStack(type, wordSize);
    if (rules.isLeftToRight)
      for (ArgumentLocation &location : layout.arguments)
        location.offset = layout.stackSize - location.offset - location.size;
    if (!callerCleansUp(isVariadic))
      layout.calleePops = layout.stackSize;
    return layout;
  }

  bool callerCleansUp(bool isVariadic) const override {
    return isVariadic || !rules.calleeCleansUp;
  }

  ArrayRef<Register> scratch() const override {
    static constexpr std::array registers{eax, ecx, edx};
    return registers;
  }

  unsigned stackAlignment() const override { return wordSize; }
  bool allowsVarArg() const override { return !rules.calleeCleansUp; }
  bool canSave(Register reg) const override { return reg.size() > 1; }

  Mangling mangling(const Signature *signature) const override {
    Mangling mangling{rules.prefix, rules.isUpperCase};
    if (rules.hasSizeSuffix && signature)
      mangling.suffix = "@" + std::to_string(signature->stackSize(wordSize));
    return mangling;
  }

private:
  unsigned wordSize;
  X86Rules rules;
};

class AbiX86 final : public Abi {
public:
  constexpr explicit AbiX86(unsigned wordSize) : wordSize(wordSize) {}

  const CallingConvention &conventionOf(Language language) const override {
    switch (language) {
    case Language::None:
    case Language::Syscall:
    case Language::Windows:
    case Language::SystemV:
      return plainConvention;
    case Language::C:
      return cConvention;
    case Language::Stdcall:
      return stdcallConvention;
    case Language::Pascal:
    case Language::Fortran:
    case Language::Basic:
      return pascalConvention;
    }
    llvm_unreachable("a language without a convention");
  }
  const CallingConvention &thisCall() const override { return thisCallConvention; }
  const CallingConvention &helperCall() const override { return stdcallConvention; }
  const CallingConvention &registerCall() const override { return accumulatorConvention; }

  Languages languages() const override { return Languages::Distinct; }
  bool hasUnwindTables() const override { return false; }
  uint64_t prologueArgumentBytes(const CallLayout &layout) const override {
    return layout.stackSize;
  }

private:
  unsigned wordSize;
  X86Convention plainConvention{wordSize, {}};
  X86Convention cConvention{wordSize, {.prefix = "_"}};
  X86Convention stdcallConvention{wordSize,
                                  {.calleeCleansUp = true, .prefix = "_", .hasSizeSuffix = true}};
  X86Convention pascalConvention{
      wordSize, {.calleeCleansUp = true, .isLeftToRight = true, .isUpperCase = true}};
  // Only the object model has these two, and it has no 16-bit code.
  X86Convention thisCallConvention{dwordSize, {.calleeCleansUp = true, .first = ecx}};
  X86Convention accumulatorConvention{dwordSize, {.calleeCleansUp = true, .first = eax}};
};

} // namespace

const Abi &abiX86() {
  static constexpr AbiX86 abi(dwordSize);
  return abi;
}

const Abi &abi16() {
  static constexpr AbiX86 abi(2);
  return abi;
}

} // namespace omasm
