// The words that the built-in includes add.
#pragma once

#include "Objects/Calls.h"
#include "Objects/Closures.h"
#include "Objects/Declarations.h"
#include "Objects/Lifetime.h"
#include "Objects/Overrides.h"
#include "Objects/Printing.h"
#include "Objects/SetClass.h"
#include "Objects/Super.h"
#include "Objects/TemplateBlocks.h"

namespace omasm {

enum class Library : uint8_t { Objects, Closures, Dmacros };

struct Families {
  ObjectCore &model;
  Declarations declarations{model};
  TemplateBlocks templateBlocks{model};
  Allocators allocators{model};
  Lifetime lifetime{model, allocators};
  SetClass setClass{model};
  Calls calls{model};
  Super super{model};
  Overrides overrides{model};
  Closures closures{model};
  Printing printing{model};
  /// Whether the statement stands in a .IF or a loop.
  bool isConditional = false;
};

struct BuiltInWord {
  enum Trait : uint8_t {
    Declares = 1,    // it makes no code
    AlsoInClass = 2, // though it may
    AlsoLowerCase = 4,
  };

  Library library;
  StringRef name;
  /// As messages show them. Those in brackets are optional, and `...` allows any number.
  StringRef operands;
  void (*run)(Families &, ArrayRef<Argument>);
  uint8_t traits = 0;
  Register result = reg::eax; // of a form

  bool isForm() const { return name.starts_with("$"); }
};

ArrayRef<BuiltInWord> builtInWords();

} // namespace omasm
