// What a name can stand for.
#pragma once

#include "Basic/Sources.h"
#include "Model/Integer.h"
#include "Model/Segment.h"
#include "Model/Type.h"

#include "llvm/Support/Casting.h"

namespace omasm {

using llvm::cast;
using llvm::dyn_cast;
using llvm::dyn_cast_or_null;
using llvm::isa;
using llvm::isa_and_nonnull;

struct Symbol {
  enum class Kind : uint8_t {
    // These two are replaced in the text of a line before it is parsed.
    TextMacro,
    Macro,
    Constant,
    Label,
    Local,
    TypeName,
    Field,
    Predefined,
  };

  Symbol(Identifier *name, Kind kind) : name(name), kind(kind) {}

  Identifier *name; // null if the assembler made it
  Kind kind : 4;
  /// The line that defines it or, until one does, declares it. For a macro's line, that of the
  /// call.
  LineId definition : lineIdBits = 0;
  /// Defined with `=`, so it may be given another value.
  bool isVariable : 1 = false;
  /// A stored statement holds on to this value, so another one needs a new symbol.
  bool isCaptured : 1 = false;
  /// Its value depends on the layout, which may still change.
  bool isProvisional : 1 = false;
  /// Its value depends on a name that is not defined yet.
  bool isUnknown : 1 = false;
  /// It is forgotten at the end of its procedure.
  bool isScoped : 1 = false;
  bool isReferenced : 1 = false;

  StringRef spelling() const { return name ? name->spelling() : ""; }
};

template <Symbol::Kind which> struct SymbolOf : Symbol {
  explicit SymbolOf(Identifier *name) : Symbol(name, which) {}
  static bool classof(const Symbol *symbol) { return symbol->kind == which; }
};

struct TextMacro : SymbolOf<Symbol::Kind::TextMacro> {
  using SymbolOf::SymbolOf;

  /// For the predefined ones whose text follows the state of the assembly.
  enum class Source : uint8_t { Stored, CurrentFile, CurrentSegment, Date, Time };

  Source source = Source::Stored;
  bool yields = false;   // to the program's own definition, unless it has been referenced
  uint32_t revision = 0; // counts the texts that it has had
  uint32_t length = 0;
  uint32_t capacity = 0;
  char *storage = nullptr;
};

struct Constant : SymbolOf<Symbol::Kind::Constant> {
  using SymbolOf::SymbolOf;

  bool namesType : 1 = false; // the value was a type's name, and `type` is that type

  bool isDistance : 1 = false;
  bool hasOtherSign : 1 = false; // than the top bit of `value` says: see Integer
  bool isIndirect : 1 = false;   // so it stands for memory, as [4] does
  bool isOverridden : 1 = false; // so it stands for memory, as ds:[4] does
  Register segment;
  int64_t value = 0;
  const Type *type = nullptr;

  Integer integer() const { return {static_cast<uint64_t>(value), (value < 0) != hasOtherSign}; }
  /// Whether integer() is all that there is to it.
  bool isPlainNumber() const {
    return !type && !segment && !isDistance && !isIndirect && !isOverridden && !isProvisional &&
           !isUnknown;
  }
};

/// What the linker gets to see of a label.
enum class Linkage : uint8_t {
  Private,
  Public,
  Export,
  External, // EXTERN: always listed
  Declared, // EXTERNDEF, PROTO: public if defined, external if used
  Hidden,   // a private PROTO: private if defined, external if used
  Common,
};

/// Anything with an address: a code label, a variable, a procedure, a segment, a group or an
/// external.
struct Label : SymbolOf<Symbol::Kind::Label> {
  using SymbolOf::SymbolOf;

  Linkage linkage = Linkage::Private;
  Language language = Language::None;
  bool isProcedure : 1 = false;
  bool isSegment : 1 = false;
  bool isGroup : 1 = false;
  bool isFarCommon : 1 = false;
  bool isLocationCounter : 1 = false; // made for a `$` or a THIS
  bool statesLanguage : 1 = false;    // its latest declaration was a PROTO, or named a language
  bool followsPublic : 1 = false;     // a PUBLIC named it before its definition
  bool hasOpenExtent : 1 = false;     // it may still change
  Place place;                        // without a segment until it is defined
  const Type *type = nullptr; // null for a segment, an absolute external or an `=` of an OFFSET
  Extent extent;
  mutable std::optional<uint32_t> moduleIndex; // of its symbol, once the module has one

  bool isDefined() const { return place.segment; }
  bool isPrivate() const { return linkage == Linkage::Private || linkage == Linkage::Hidden; }
  bool isCode() const { return type && type->isCode(); }
  /// Null unless it is a PROC or has a prototype.
  const Signature *signature() const { return type ? type->signature : nullptr; }
};

/// A parameter or LOCAL, at an offset from the frame pointer.
struct Local : SymbolOf<Symbol::Kind::Local> {
  using SymbolOf::SymbolOf;

  int32_t offset = 0;
  const Type *type = nullptr;
  Extent extent;
};

struct TypeName : SymbolOf<Symbol::Kind::TypeName> {
  using SymbolOf::SymbolOf;

  const Type *type = nullptr;
};

/// A field with a global name: one of a RECORD, or of any structure under OPTION OLDSTRUCTS.
struct FieldName : SymbolOf<Symbol::Kind::Field> {
  using SymbolOf::SymbolOf;

  Field field{};
};

/// A number that follows the state of the assembly.
struct Predefined : SymbolOf<Symbol::Kind::Predefined> {
  using SymbolOf::SymbolOf;

  enum class Source : uint8_t { Line, Cpu, WordSize };

  Source source = Source::Line;
};

/// The type that a symbol is the name of; null for any other symbol, and for none.
inline const Type *typeNamedBy(const Symbol *symbol) {
  const auto *name = dyn_cast_or_null<TypeName>(symbol);
  return name ? name->type : nullptr;
}

/// The name that a token spells, even if it is bound; null for any other token.
inline Identifier *nameOf(const Token &token) {
  return token.is(TokenKind::Bound) ? token.symbol->name : token.identifier();
}

} // namespace omasm
