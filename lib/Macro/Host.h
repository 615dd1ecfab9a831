// What the macro language needs from the rest of the assembler.
#pragma once

#include "Lex/Line.h"
#include "Model/Integer.h"
#include "Model/Symbol.h"

namespace omasm {

/// The words that a built-in include has added to the language.
class Extension {
public:
  virtual ~Extension() = default;

  /// Sees a statement before its macros are expanded, and again after. Gives true if it has
  /// assembled it. The tokens include their End.
  virtual bool intercept(Line line, ArrayRef<Token> tokens) = 0;
  /// Whether a name that a colon follows is a directive, and so no label.
  virtual bool takesColon(const Token &name) const = 0;
  virtual void beforeLabel(bool isGlobal) = 0;
  /// Sees a directive that takes the rest of its line as text.
  virtual void beforeText(const Token &directive, Line operand) = 0;
};

class FileReader;

/// Has worked out some lines of a file before they are read.
class Lookahead {
public:
  virtual ~Lookahead() = default;

  /// Carries out the lines that come next, as far as it can, and skips them.
  virtual void takeLines(FileReader &reader) = 0;
};

class MacroHost {
public:
  virtual ~MacroHost() = default;

  /// Assembles a statement in which nothing is left to expand. Gives its code if appending that,
  /// with no label in it, is all that it has done.
  virtual ArrayRef<uint8_t> assemble(Cursor tokens) = 0;
  /// Appends code that assemble() has given, unless instructions have more effects at present.
  virtual bool appendCode(ArrayRef<uint8_t> code) = 0;
  /// Defines `name:`, or `name::` if it is global.
  virtual void label(const Token &name, bool isGlobal) = 0;
  /// Carries out INCLUDELIB, TITLE or another directive that takes text and is not about macros.
  virtual void textDirective(Keyword directive, Line operand) = 0;
  /// Carries out the INCLUDE of a name that no file has. Gives false if it is not built in either.
  virtual bool includeBuiltIn(StringRef name) = 0;

  /// Evaluates a constant expression from what is known so far.
  virtual Integer evaluate(Cursor &tokens) = 0;
  /// Whether IFDEF holds for the operand.
  virtual bool isDefined(Cursor &tokens) = 0;
  /// Carries out EQU if the operand is a number or an address. If not, it is text.
  virtual bool equate(const Token &name, Cursor operand) = 0;
  /// Carries out `name = value`.
  virtual void assign(const Token &name, Integer value) = 0;
  /// Raises `error` if the expression turns out to be zero, as a blank one is, or not to be.
  virtual void failIf(bool isZero, Cursor expression, const Error &error) = 0;
};

} // namespace omasm
