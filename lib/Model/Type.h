// Types. A TYPEDEF only names one, and pointers are made once, so equal types are mostly the same
// object.
#pragma once

#include "Basic/Arena.h"
#include "Basic/Options.h"
#include "Lex/Token.h"
#include "Model/Signature.h"

#include <array>

namespace omasm {

/// How many items a data definition has.
struct Extent {
  uint32_t count = 1;      // LENGTHOF
  uint32_t firstCount = 1; // LENGTH: the count of a leading DUP
};

struct Field {
  Identifier *name; // null if it has none; a structure's members then belong to this one
  const Type *type;
  const Token *initializer; // null if the default is all zeros
  int32_t offset;
  Extent extent;
  bool isArray : 1;
  bool isString : 1; // a shorter string is padded with blanks
  uint8_t width;     // in a record, in bits; `offset` is then the shift

  uint32_t size() const;
};

struct Type {
  enum class Kind : uint8_t { Integer, Real, Vector, Pointer, Code, Struct, Union, Record };

  Kind kind;
  uint32_t size = 0;
  bool isSigned : 1 = false;
  bool isFar : 1 = false;       // a pointer, or code
  bool hasDefaults : 1 = false; // a structure with defaults that are not all zeros
  bool hasOrigin : 1 = false;   // a structure with an ORG, which has no instances
  uint16_t nesting = 0;         // how deep structures lie within it
  uint32_t alignment = 0;       // of a structure: what it needs as a field
  Identifier *name = nullptr;   // of a structure or record; or of a pointer's target yet to come
  const Type *target = nullptr; // of a pointer, if it has one
  const Signature *signature = nullptr; // of code with a prototype
  ArrayRef<Field> fields;
  mutable const Type *nearPointer = nullptr;

  bool isAggregate() const { return kind == Kind::Struct || kind == Kind::Union; }
  bool isRecord() const { return kind == Kind::Record; }
  bool isCode() const { return kind == Kind::Code; }
  bool isPointer() const { return kind == Kind::Pointer; }
  /// What a pointer points to, or null.
  const Type *pointee() const;
};

inline uint32_t Field::size() const { return type->size * extent.count; }

/// That of a procedure, or of the one that a pointer leads to. Null for any other type, and for
/// none.
inline const Signature *signatureToCall(const Type *type) {
  if (type && type->isPointer())
    type = type->pointee();
  return type ? type->signature : nullptr;
}

bool sameType(const Type *a, const Type *b);

class Types {
public:
  Types(Arena &arena, Machine machine);

  /// The type that a data directive or a type's keyword stands for.
  const Type *builtin(Keyword word) const {
    return &builtins[word < Keyword::Byte ? word - Keyword::DB : word - Keyword::Byte];
  }
  /// The unsigned integer or the vector of that size, or null.
  const Type *ofSize(uint64_t size) const;
  const Type *ofRegister(Register reg) const;
  /// The integer as wide as an address.
  const Type *address() const {
    return builtin(pointerSize == 8 ? Keyword::Qword : Keyword::Dword);
  }
  const Type *nearCode() const { return builtin(Keyword::Near); }
  const Type *pointerTo(const Type *target, const Type *distance);
  const Type *pointerToLater(Identifier *target, const Type *distance);
  const Type *procedure(const Type *distance, Language language, ArrayRef<Parameter> parameters);

private:
  static Type makePointer(const Type *distance);

  Arena &arena;
  unsigned pointerSize;
  std::array<Type, Keyword::Far32 - Keyword::Byte + 1> builtins;
  const Type *untypedPointer;
};

} // namespace omasm
