// The finished contents of an object file, as plain data that favours no object format. It is all
// that a writer reads: each format's flags, section names and tables are its writer's business.
#pragma once

#include "Basic/Target.h"
#include "Code/DebugData.h"
#include "Code/UnwindData.h"
#include "Model/Segment.h"

#include "llvm/Support/StringSaver.h"

#include <optional>
#include <string>
#include <vector>

namespace omasm {

enum class RelocationKind : uint8_t {
  Address16,
  Address32,
  Address64,
  // These five count from the end of the field.
  Relative32,    // the address of an operand
  LoadAddress32, // the same in a LEA of 64 bits, which may take the address from a table instead
  Branch32,      // the target of a call or jump, which may be reached through a stub
  Branch16,
  Branch8, // only in segmented formats
  // Only COFF has these three.
  ImageRelative,
  SectionRelative,
  SectionIndex,
  // Only segmented formats have the rest.
  LowByte,        // of an offset
  HighByte,       // the addend goes into this byte as it is, without a carry from the low one
  SegmentBase,    // the paragraph number of the frame
  FarPointer16,   // a 16-bit offset, and then the frame's paragraph
  FarPointer32,   // the same with a 32-bit offset
  LoaderOffset16, // LROFFSET
  LoaderOffset32,
};

constexpr bool isRelative(RelocationKind kind) {
  return kind >= RelocationKind::Relative32 && kind <= RelocationKind::Branch8;
}

/// The bytes of the field that a relocation fills.
constexpr unsigned fieldSize(RelocationKind kind) {
  switch (kind) {
  case RelocationKind::Branch8:
  case RelocationKind::LowByte:
  case RelocationKind::HighByte:
    return 1;
  case RelocationKind::Address16:
  case RelocationKind::Branch16:
  case RelocationKind::SectionIndex:
  case RelocationKind::SegmentBase:
  case RelocationKind::LoaderOffset16:
    return 2;
  case RelocationKind::FarPointer32:
    return 6;
  case RelocationKind::Address64:
    return 8;
  default:
    return 4;
  }
}

/// The bytes at the start of the field that take an offset.
constexpr unsigned offsetFieldSize(RelocationKind kind) {
  const bool isFar = kind == RelocationKind::FarPointer16 || kind == RelocationKind::FarPointer32;
  return fieldSize(kind) - (isFar ? 2 : 0);
}

/// What an offset counts from, in a segmented format.
struct AddressFrame {
  enum class Kind : uint8_t {
    Target,  // the target's own: its section, or for an external what its definition says
    Section, // section `index`
    Group,   // Module::groups[index]
    Symbol,  // the frame of the external `index`, as after ASSUME DS:SEG name
  };

  Kind kind = Kind::Target;
  uint32_t index = 0;

  bool operator==(const AddressFrame &) const = default;
};

struct Module {
  /// Its field holds zeros. Windows' own layout would not pack the bit fields of two types.
  struct [[gnu::gcc_struct]] Relocation {
    int64_t addend;
    uint32_t offset;
    uint32_t symbol : 27; // an index in `symbols`
    RelocationKind kind : 5;
  };
  static_assert(sizeof(Relocation) == 16, "a module may have millions");

  /// The bytes from `begin` up to `end`.
  struct Range {
    uint32_t begin;
    uint32_t end;
  };

  /// Sections that one segment register reaches together.
  struct Group {
    std::string name;
    std::vector<uint32_t> sections;

    /// FLAT starts at address 0. Its members are the sections whose public names count from there.
    bool isFlat() const { return name == "FLAT"; }
  };

  struct Section {
    /// For a standard section, only what follows the format's own name for it, such as "$fast".
    /// A segmented format has no standard sections.
    std::string name;
    StandardSection standard = StandardSection::None;
    Segment::Contents contents = Segment::Contents::Data;
    SectionAttributes attributes = SectionAttributes::None;
    uint32_t alignment = 1;
    /// The symbol that names its group. The linker keeps or drops the sections of a group together.
    std::optional<uint32_t> group;
    uint32_t size = 0;
    std::vector<uint8_t> bytes; // `size` of them, or none if uninitialized
    std::vector<Relocation> relocations;

    // Only for segmented formats.
    std::string className;
    Mode mode = Mode::Bits32;
    CombineType combine = CombineType::Public;
    std::optional<uint16_t> paragraph; // AT: where it lies in memory. A linker ignores its bytes.
    uint32_t origin = 0; // the lowest offset with anything at it, even ?; only ORG raises it
    std::vector<AddressFrame> frames; // one for each relocation
    std::vector<Range> gaps; // what ? and ORG leave unwritten, in order and apart; zeros in `bytes`
  };

  struct Symbol {
    enum class Kind : uint8_t {
      Defined,  // `value` bytes into section `index`
      Absolute, // the constant `value`
      External,
      Common, // `size` bytes that the linker allocates
      Weak,   // falls back on symbol `index` after a search of the libraries
      Alias,  // another name for symbol `index`
      // Only in segmented formats.
      FarCommon, // the same as Common in a segment of its own, in elements of `value` bytes
      Group,     // the start of group `index`
    };
    enum class Type : uint8_t { None, Function, CodeLabel, Object };
    enum class Visibility : uint8_t {
      Local,
      Global,
      Exported,
      Weak, // global, unless another module defines the name too
    };

    StringRef name; // mangled; empty for a place that the source gave no name
    Kind kind = Kind::External;
    Type type = Type::None;
    Visibility visibility = Visibility::Global;
    bool isOnlyDeclared = false; // an external that EXTERNDEF or PROTO introduced, and not EXTERN
    uint32_t index = 0;
    uint32_t value = 0;
    uint32_t size = 0;          // 0 if it is not known
    uint32_t parameterSize = 0; // of an exported procedure, in a segmented format

    bool isDefined() const { return kind == Kind::Defined; }
    bool isCommon() const { return kind == Kind::Common || kind == Kind::FarCommon; }
    bool isCode() const { return type == Type::Function || type == Type::CodeLabel; }
    bool standsForAnother() const { return kind == Kind::Weak || kind == Kind::Alias; }
  };

  uint32_t add(const Symbol &symbol) {
    symbols.push_back(symbol);
    return symbols.size() - 1;
  }
  /// Makes a symbol for a place that a writer's own tables refer to.
  uint32_t addLocalSymbol(const Twine &name, SectionOffset place) {
    return add({.name = llvm::StringSaver(madeNames).save(name),
                .kind = Symbol::Kind::Defined,
                .visibility = Symbol::Visibility::Local,
                .index = place.section,
                .value = place.offset});
  }

  Target target;
  std::vector<Section> sections;
  std::vector<Symbol> symbols;
  llvm::BumpPtrAllocator madeNames;      // the other names last as long as the assembly
  std::vector<UnwindFrame> unwindFrames; // in the order of the source
  DebugData debug;

  // Only for segmented formats.
  std::string sourceName; // as it was given
  std::vector<Group> groups;
  std::vector<SectionOffset> departures; // each place where the source turned to another section
  bool hasDosOrder = false;              // .DOSSEG
  AddressFrame entryFrame;
  int32_t entryAddend = 0;

  std::vector<std::string> libraries; // INCLUDELIB
  std::optional<uint32_t> entry;      // a symbol
  /// If the module claims to have no other exception handlers, the symbols of those that it has.
  std::optional<std::vector<uint32_t>> safeHandlers;
  /// It claims to have no place at which a handler may resume.
  bool guardsContinuations = false;
};

} // namespace omasm
