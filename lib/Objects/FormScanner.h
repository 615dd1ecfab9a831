// Finds the calls in a statement that is yet to be expanded, and the registers that they endanger.
#pragma once

#include "Macro/Expander.h"
#include "Objects/WordArgument.h"

namespace omasm {

struct BuiltInDirective;

/// A form, or a macro that may stand for code.
struct MacroCall {
  TokenSpan tokens;             // from its name through any closing parenthesis
  const BuiltInDirective *form; // null for a macro
  bool hasForm;                 // it is one, or one shows in its text or its arguments
  RegisterSet reads;
};

struct Scan {
  SmallVector<MacroCall, 4> calls;
  RegisterSet named; // outside the calls

  bool hasForm() const { return llvm::any_of(calls, std::mem_fn(&MacroCall::hasForm)); }
};

class FormScanner {
public:
  FormScanner(Context &context, Expander &expander) : context(context), expander(expander) {}

  void add(const Macro &macro, const BuiltInDirective &form) { forms[&macro] = &form; }
  /// The form that a token is bound to.
  const BuiltInDirective *formOf(const Token &token) const;
  /// A token follows `tokens`.
  Scan scan(TokenSpan tokens) const;
  /// All that the tokens name, also through text macros.
  RegisterSet registersOf(TokenSpan tokens) const;
  /// Those among them that stand outside any form.
  RegisterSet registersBesideForms(TokenSpan tokens) const;
  /// Those that `$EBX()` and its kin leave their results in.
  RegisterSet resultsOf(TokenSpan tokens) const;

private:
  /// The tokens without their text macros. They may point into `storage` and `buffer`.
  TokenSpan expandText(TokenSpan tokens, TokenList &storage, LineBuffer &buffer) const;

  Context &context;
  Expander &expander;
  llvm::DenseMap<const Symbol *, const BuiltInDirective *> forms;
};

} // namespace omasm
