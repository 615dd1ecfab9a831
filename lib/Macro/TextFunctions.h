// The operations on text, and the predefined macro functions that carry them out within a line.
#pragma once

#include "Macro/Expander.h"

namespace omasm {

/// Positions count from 1.
StringRef substring(StringRef text, int64_t position, std::optional<int64_t> length);
/// 0 if it is not there.
int64_t positionOf(StringRef sought, StringRef text, std::optional<int64_t> start, Budget &budget);

class TextFunctions {
public:
  /// Defines @CatStr, @SubStr, @InStr, @SizeStr and @Environ.
  TextFunctions(Context &context, Expander &expander);
  ~TextFunctions();

private:
  class Function;

  Context &context;
  Expander &expander;
  std::vector<Function> functions;
};

} // namespace omasm
