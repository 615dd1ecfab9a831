// Lets CATSTR, SUBSTR, INSTR and SIZESTR work on a long text macro in time that does not grow with
// its length. Each use of a text macro is otherwise searched for macros and copied, so a loop that
// builds a text, or walks through one, would be quadratic.
//
// A long text is searched once. If it has no macro's name, it stays "plain" until a word of it
// becomes one. After an edit, only the new parts and the words at the cuts are searched.
#pragma once

#include "Model/Context.h"

#include "llvm/ADT/DenseMap.h"

namespace omasm {

/// The text of a macro, where it lies. While the loan lasts, a new text for the macro goes
/// elsewhere.
class TextLoan {
public:
  explicit TextLoan(TextMacro &macro)
      : macro(macro), text(macro.storage, macro.length), revision(macro.revision),
        capacity(std::exchange(macro.capacity, 0)) {}
  ~TextLoan() {
    if (isCurrent())
      macro.capacity = capacity;
  }
  TextLoan(const TextLoan &) = delete;
  TextLoan &operator=(const TextLoan &) = delete;

  bool isCurrent() const { return macro.revision == revision; }

  TextMacro &macro;
  const StringRef text;
  const uint32_t revision;
  const uint32_t capacity;
};

class LongTexts {
public:
  explicit LongTexts(Context &context) : context(context) {}

  /// If the next operand is just the name of a long and plain text macro, gives that.
  TextMacro *peek(Line operands);
  /// Gives the lender the text `before + kept + after`, where `kept` is a part of the loan.
  void edit(const TextLoan &loan, StringRef before, StringRef kept, StringRef after);

private:
  /// When a text was found to be plain.
  struct Finding {
    uint32_t textRevision;
    uint32_t namesRevision;
    uint32_t headroom; // free bytes before the text
  };

  bool isPlain(const TextMacro &macro);
  bool hasMacroName(StringRef text, size_t from, size_t to);

  Context &context;
  llvm::DenseMap<const TextMacro *, Finding> findings;
};

} // namespace omasm
