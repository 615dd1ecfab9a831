// The words that the built-in includes add.
#pragma once

#include "Objects/Closures.h"
#include "Objects/Declarations.h"
#include "Objects/Lifetime.h"
#include "Objects/MethodBodies.h"
#include "Objects/MethodCalls.h"
#include "Objects/Overrides.h"
#include "Objects/Printing.h"
#include "Objects/SetClass.h"
#include "Objects/Super.h"
#include "Objects/TemplateBlocks.h"

#include <algorithm>
#include <string_view>
#include <tuple>

namespace omasm {

enum class Library : uint8_t { Objects, Closures, Dmacros };

/// What carries the words out: one for each family.
using Handlers = std::tuple<Declarations &, MethodDeclarations &, TemplateBlocks &, Allocators &,
                            Lifetime &, SetClass &, MethodBodies &, MethodCalls &, Super &,
                            Overrides &, Closures &, Printing &>;

struct BuiltInDirective {
  enum Trait : uint8_t {
    Declares = 1,    // it makes no code
    AlsoInClass = 2, // though it may
    AlsoLowerCase = 4,
    GivesDword = 8, // and not a pointer's width
    GivesAny = 16,  // see ResultWidth.h
  };

  Library library;
  StringRef name;
  /// As messages show them. Those in brackets are optional, and `...` allows any number.
  StringRef operands;
  void (*run)(Handlers &, ArrayRef<WordArgument>);
  uint8_t traits = 0;
  reg::General result = reg::A; // of a form
  size_t fewestOperands =
      countOf(std::string_view(operands).substr(0, std::string_view(operands).find('[')));
  size_t mostOperands = std::string_view(operands).ends_with("...]") ? SIZE_MAX : countOf(operands);

  static constexpr size_t countOf(std::string_view list) {
    return list.empty() ? 0 : std::ranges::count(list, ',') + 1;
  }
  /// The register that a form stands for.
  Register holder(unsigned wordSize) const {
    return reg::general(result, traits & GivesDword ? 4 : wordSize);
  }
  bool isForm() const { return name.starts_with("$"); }
};

ArrayRef<BuiltInDirective> builtInDirectives();

} // namespace omasm
