// Calling conventions, and the ABI that gives each language of a target its convention.
//
// A convention only answers questions: where each argument goes, who removes it, which registers a
// call may change, what a name looks like to the linker. The call and frame builders of Lower ask
// them and emit the code. So a new ABI is one file beside AbiX86.cpp, and a case in abiOf().
#pragma once

#include "Basic/Target.h"
#include "Model/RegisterSet.h"
#include "Model/Type.h"

#include <optional>
#include <string>

namespace omasm {

/// As much of an argument's type as can decide where it goes.
struct ArgumentType {
  uint32_t size = 0;
  Type::Kind kind = Type::Kind::Integer;
  bool isSigned = false;
  const Type *structure = nullptr; // if it is one, or a union

  static ArgumentType of(const Type &type) {
    return {type.size, type.kind, type.isSigned, type.isAggregate() ? &type : nullptr};
  }
};
using ArgumentTypes = SmallVector<ArgumentType, 8>;

/// Those of the parameters before any VARARG.
ArgumentTypes argumentTypesOf(const Signature &signature);

enum class Passing : uint8_t {
  Direct,
  Indirect, // the address of a copy goes in its place
  Split,    // its second eight bytes go in a second register
  Twice,    // all of it goes in a second register too
};

struct ArgumentLocation {
  Register reg; // none if it is on the stack
  Register second;
  Passing passing = Passing::Direct;
  uint32_t size = 0;   // with its padding
  uint64_t offset = 0; // from the stack pointer, just before the CALL

  bool operator==(const ArgumentLocation &) const = default;
};

struct CallLayout {
  SmallVector<ArgumentLocation, 8> arguments;
  uint64_t stackSize = 0;             // with any room that the caller leaves below the arguments
  uint64_t calleePops = 0;            // the part of that which RET removes
  bool isLeftToRight = false;         // the first argument is pushed first
  bool isPreallocated = false;        // arguments are stored into aligned room, and not pushed
  std::optional<uint8_t> vectorCount; // of the registers, if the callee wants it in AL
  /// The general registers that have slots of their own, at the start of the stack's room.
  ArrayRef<Register> homed;

  bool operator==(const CallLayout &) const = default;

  /// Adds an argument in whole words, just above those that are on the stack so far.
  void addOnStack(ArgumentType type, unsigned wordSize) {
    const auto size = static_cast<uint32_t>(llvm::alignTo(type.size, wordSize));
    arguments.push_back({.size = size, .offset = stackSize});
    stackSize += size;
  }
};

/// What becomes of a name on its way to the linker.
struct Mangling {
  StringRef prefix;
  bool isUpperCase = false;
  std::string suffix;
};

class CallingConvention {
public:
  /// `isVariadic` is that of the callee. `types` are of all that is passed.
  virtual CallLayout layOut(ArrayRef<ArgumentType> types, bool isVariadic) const = 0;
  virtual bool callerCleansUp(bool isVariadic) const = 0;
  /// The general registers that a call may change. The first holds its result.
  virtual ArrayRef<Register> scratch() const = 0;
  /// What the stack pointer is a multiple of, just before a CALL.
  virtual unsigned stackAlignment() const = 0;
  /// Whether a frame can save this register, for USES.
  virtual bool canSave(Register reg) const = 0;
  /// `signature` is null unless the name is that of a procedure.
  virtual Mangling mangling(const Signature *signature) const = 0;

  /// Whether a callee must leave a register as it found it.
  virtual bool preserves(Register reg) const {
    return reg.isGeneral() && !RegisterSet(scratch()).contains(reg);
  }
  /// Whether a procedure may have VARARG.
  virtual bool allowsVarArg() const { return true; }

  Register result() const { return scratch().front(); }

protected:
  ~CallingConvention() = default;
};

class Abi {
public:
  virtual const CallingConvention &conventionOf(Language language) const = 0;
  /// That of the methods of C++.
  virtual const CallingConvention &thisCall() const = 0;
  /// That of the routines that the assembler writes, and of closures.
  virtual const CallingConvention &helperCall() const = 0;
  /// The same, but with the first argument in a register.
  virtual const CallingConvention &registerCall() const = 0;

  enum class Languages : uint8_t {
    Distinct, // each PROC chooses its distance and its language, and parameters need one
    None,     // as in ml64
    Synonyms, // all mean one convention
  };
  virtual Languages languages() const = 0;
  /// Whether frames are described in tables, so that there is a PROC FRAME.
  virtual bool hasUnwindTables() const = 0;
  /// What a prologue macro is told for the bytes of arguments that are laid out so.
  virtual uint64_t prologueArgumentBytes(const CallLayout &layout) const = 0;

protected:
  ~Abi() = default;
};

const Abi &abi16();
const Abi &abiX86();
const Abi &abiMl64();
/// That of the high-level language. Until that is on, 64-bit procedures follow abiMl64().
const Abi &abiOf(Target target);

} // namespace omasm
