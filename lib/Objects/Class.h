// What the program has said about its classes and interfaces.
//
// An object is one flat structure. Offset 0 holds the destructor's pointer and a base class comes
// first. The pointer to the shared table stands where the first VMETHOD was declared, and the
// pointers to the tables of interfaces come last.
#pragma once

#include "Model/Context.h"

#include "llvm/ADT/MapVector.h"

#include <deque>
#include <optional>

namespace omasm {

struct Class;

enum class Access : uint8_t { Public, Protected, Private };

/// The name of a method. A text macro may have changed it, as the SDK does with GetObject.
struct MethodName {
  Identifier *identifier = nullptr;
  StringRef written; // the names of its type and its PROCs are made of this
};

struct Method {
  enum class Kind : uint8_t {
    Slot,    // a pointer in each object
    Virtual, // an entry of the shared table
    Foreign, // an entry of a CINTERFACE's table
  };

  MethodName name;
  const Class *owner;
  Kind kind;
  Location location;
  int32_t offset = 0;                      // in the object or in the table
  const Identifier *member = nullptr;      // of a slot
  const Identifier *ownType = nullptr;     // the TYPEDEF that was made for it
  const Identifier *classicType = nullptr; // ABBREVIATION_methodPto, unless it has a signature
  const Signature *declared = nullptr;     // unless a classic type may still come
  StringRef parameters;                    // as written, without the object
  bool isAbstract = false;
  bool isThisCall = false;

  bool isDestructor() const { return kind == Kind::Slot && offset == 0; }
  bool isClassic() const;
  const Identifier *typeName() const { return isClassic() ? classicType : ownType; }
  const Signature &signature() const;
};

struct Class {
  enum class Kind : uint8_t { Class, Interface, Foreign };

  struct Override {
    const Identifier *procedure = nullptr; // null for CLASS_method
    bool isCertain = true;                 // in a constructor: it always stores that procedure
    Location location;
  };
  struct Implemented {
    const Class *interface;
    int32_t offset = 0; // of its table's pointer
    Location location;
  };
  /// What an NMETHOD, a CONSTRUCTOR or a DESTRUCTOR has declared.
  struct NonVirtual {
    StringRef name;
    const Identifier *procedure;
    StringRef parameters;
    Location location;
  };
  /// A run of bytes that a template gives to an object.
  struct Run {
    int32_t offset, templateOffset, size;
  };

  StringRef name; // as declared, since names that modules share are made of it
  StringRef abbreviation;
  Kind kind;
  int32_t pointerSize;
  const Type *type = nullptr;
  const Class *base = nullptr;
  std::deque<Method> methods; // that it declares
  llvm::SmallDenseMap<const Identifier *, const Method *, 8> methodsByName{};
  const Method *destructor = nullptr;
  llvm::SmallMapVector<const Identifier *, NonVirtual, 2> nonVirtuals;
  llvm::SmallMapVector<const Method *, Override, 2> overrides;
  llvm::SmallMapVector<const Method *, Override, 2> constructorOverrides;
  llvm::SmallDenseMap<const Identifier *, Access, 2> restricted{};
  SmallVector<Implemented, 0> interfaces; // that it adds
  int32_t tableOffset = 0;                // 0 if it has no shared table
  int32_t tableSize = 0;
  int32_t alignment = 1;               // the largest ALIGN in it
  std::optional<int32_t> templateSize; // if it has a BEGIN_INIT in this module
  bool constructorCanFail = false;     // its own then gives 0
  bool isShared = false; // it is in an include file, so its code may be in another module
  bool usesNewWords = false;
  bool hasImplicitDestructor = false;
  bool callsSetClass = false;
  bool hasWholeTemplate = false; // SET_CLASS names no base, though there is one

  auto lineage() const { return llvm::make_range(Ancestor{{}, this}, Ancestor{{}, nullptr}); }
  /// The classes from this one up to, but without, `ancestor`.
  auto lineageBelow(const Class *ancestor) const {
    return llvm::make_range(lineage().begin(), llvm::find(lineage(), ancestor));
  }
  /// Whether it needs more alignment than every allocator is taken to give.
  bool isOverAligned() const { return alignment > 8; }
  bool derivesFrom(const Class &other) const { return llvm::is_contained(lineage(), &other); }
  int32_t size() const { return static_cast<int32_t>(type->size); }
  int32_t baseSize() const { return base ? base->size() : 0; }
  /// Whether it is written as the original macros ask, so that its template may be elsewhere.
  bool isClassic() const;

  /// Fails for an interface.
  void expectInstantiable() const;
  /// A slot or table entry of the class or of a base.
  const Method *find(const Identifier *method) const;
  /// The same, or else a method of an interface that the class implements.
  const Method *findCallable(const Identifier *method) const;
  /// Whether CLASS_method is no code of this class's, for want of an OVERRIDE.
  bool needsOverride(const Method &method) const;
  /// Its own and those of its ancestors.
  SmallVector<Implemented, 4> allInterfaces() const;
  const Implemented *findInterface(const Class &interface) const;
  /// Where the bytes of a template of at most `limit` bytes go.
  SmallVector<Run, 3> templateRuns(int32_t limit) const;

private:
  struct Ancestor : llvm::iterator_facade_base<Ancestor, std::forward_iterator_tag, const Class *,
                                               ptrdiff_t, const Class **, const Class *> {
    const Class *at;
    const Class *operator*() const { return at; }
    Ancestor &operator++() {
      at = at->base;
      return *this;
    }
    bool operator==(const Ancestor &other) const { return at == other.at; }
  };
};

/// The signature of the PROC or PROTO with this name, or null.
const Signature *signatureOfProcedure(const Identifier *name);

} // namespace omasm
