// The finished contents of an object file, as plain data for a writer.
#pragma once

#include "Basic/LLVM.h"
#include "Basic/Machine.h"

#include <string>
#include <vector>

namespace omasm {

enum class RelocationKind : uint8_t {
  Address16,
  Address32,
  Address64,
  Relative32, // from the end of the four-byte field
  ImageRelative,
  SectionRelative,
  SectionIndex,
};

struct Module {
  struct Relocation {
    int64_t addend;
    uint32_t offset;
    uint32_t symbol : 28; // an index in `symbols`
    RelocationKind kind : 3;
    bool toSection : 1;
  };

  struct Section {
    std::string name;
    uint32_t characteristics = 0; // IMAGE_SCN_*, without the alignment
    uint32_t alignment = 1;
    uint32_t size = 0;
    std::vector<uint8_t> bytes; // `size` of them, or none if uninitialized
    std::vector<Relocation> relocations;
  };

  struct Symbol {
    enum class Kind : uint8_t {
      Public,   // `value` bytes into section `index`
      Private,  // the same, but static
      Absolute, // a public constant, `value`
      External,
      Common, // of `value` bytes
      Weak,   // falls back on symbol `index` after a search of the libraries
      Alias,  // another name for symbol `index`
    };

    StringRef name; // mangled
    Kind kind = Kind::External;
    bool isFunction = false;
    bool isSafeHandler = false; // named by .SAFESEH
    uint32_t index = 0;
    uint32_t value = 0;

    bool isDefined() const { return kind == Kind::Public || kind == Kind::Private; }
  };

  Machine machine = Machine::X86;
  bool safeSeh = false; // sets the bit in @feat.00
  std::vector<Section> sections;
  std::vector<Symbol> symbols;
  std::vector<std::string> libraries; // INCLUDELIB
  std::vector<std::string> exports;
  std::string entry;
};

} // namespace omasm
