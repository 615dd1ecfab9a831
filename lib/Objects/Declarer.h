// Makes the declarations that the words stand for: STRUCT, TYPEDEF, SEGMENT, ASSUME and the like.
//
// They reach their directives as finished tokens, past the lexer and the macro processor. Reserved
// words come from a table of their own, so neither a macro nor OPTION NOKEYWORD can change them.
// Their text exists only for messages, /EP and listings.
#pragma once

#include "Lower/TokenSpans.h"
#include "Macro/Input.h"
#include "Objects/StatementHost.h"

namespace omasm {

/// The name of something generated. Each has an @ in it, or the name of a class.
Identifier *generatedName(Context &context, const Twine &spelling);

/// The same for a name that the linker sees. In ELF an @ would start a version, so it becomes a $.
Identifier *linkedName(Context &context, const Twine &spelling);

class Declarer {
public:
  /// A string, with its quotes.
  struct Quoted {
    StringRef text;
  };

  class Statement {
  public:
    explicit Statement(Declarer &declarer) : declarer(declarer) {}

    /// Appends reserved words, names, marks, numbers and the program's tokens. ' ' is a blank.
    template <class... Parts> Statement &add(const Parts &...parts) {
      (append(parts), ...);
      return *this;
    }

  private:
    friend Declarer;

    void append(const char *reservedWord);
    void append(const Identifier *name);
    void append(Register reg);
    void append(Language language);
    void append(char mark);
    void append(int64_t number);
    void append(Quoted string);
    void append(TokenSpan written);
    void appendName(Identifier *name, StringRef spelling);
    void appendToken(Token token, StringRef spelling);
    void separate();
    Line finish();

    Declarer &declarer;
    LineBuffer text;
    TokenList tokens;
    SmallVector<size_t, 24> columns; // of the tokens, since the text may still move
    bool needsBlank = false;
  };

  Declarer(Context &context, Input &input, StatementHost &host);

  template <class... Parts> void declare(const Parts &...parts) {
    Statement statement(*this);
    assemble(statement.add(parts...));
  }
  void assemble(Statement &statement);
  /// The name of a function of the system. The program's own declaration serves, but not something
  /// else of its that has the name.
  Identifier *importedName(StringRef name);
  /// Makes the PROTO of a function of the system, which takes so many words.
  void declareImport(const Identifier *name, unsigned parameters);
  /// Assembles tokens that end with an End, and shows them as a generated line.
  void assemble(Line line, ArrayRef<Token> tokens);
  /// Assembles the program's own statement now, in the place of the preprocessor.
  void passOn(Line line, ArrayRef<Token> tokens);

  /// Whether /EP or a listing wants the text of generated lines.
  bool isShown() const { return input.observer || input.readObserver; }
  /// Runs `emit`, and gives /EP and the listing a line for it.
  void show(Statement &statement, llvm::function_ref<void()> emit);
  /// The same for an instruction's text.
  void show(StringRef text, StringRef mnemonic, llvm::function_ref<void()> emit);
  /// Explains the next line to the reader of /EP.
  void remark(const Twine &text) const;

  /// DWORD or QWORD, and the directive that defines one.
  const char *pointerType() const { return context.wordSize() == 8 ? "QWORD" : "DWORD"; }
  const char *pointerData() const { return context.wordSize() == 8 ? "dq" : "dd"; }

  /// The language as it is before a program changes it.
  Identifiers reservedWords;

private:
  void show(StringRef text, ArrayRef<Token> opening, llvm::function_ref<void()> emit);

  Context &context;
  Input &input;
  StatementHost &host;
};

} // namespace omasm
