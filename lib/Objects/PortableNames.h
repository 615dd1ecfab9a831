// What lets one source serve every target: names for the pointer-wide registers, symbols for the
// width and the system, and PTR as the type of a field or a variable.
//
// The names are text macros that yield to a program's own, unless it has used them already.
#pragma once

#include "Expr/TypeParser.h"
#include "Objects/Declarer.h"

namespace omasm {

/// In the order of their numbers.
inline constexpr std::array<StringRef, 8> portableRegisters{"xax", "xcx", "xdx", "xbx",
                                                            "xsp", "xbp", "xsi", "xdi"};

class PortableNames {
public:
  PortableNames(Context &context, TypeParser &typeParser, Declarer &declarer)
      : context(context), typeParser(typeParser), declarer(declarer) {}

  /// Gives the names their meaning, in the letter case that is now in force.
  void add();
  /// Makes a text macro that yields. Gives null if the program has that name.
  TextMacro *offer(StringRef name, StringRef text);
  /// Sees a name in a statement, before that is expanded.
  static void see(const Token &token, ArrayRef<Token> statement);
  /// Assembles `name PTR [type] values`. Gives false for any other statement.
  bool definePointer(ArrayRef<Token> tokens);

private:
  Context &context;
  TypeParser &typeParser;
  Declarer &declarer;
  llvm::SmallPtrSet<const Identifier *, 16> offered;
};

} // namespace omasm
