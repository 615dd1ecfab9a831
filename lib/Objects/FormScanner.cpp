#include "Objects/FormScanner.h"

#include "Objects/DirectiveTable.h"

namespace omasm {

static bool isFunction(const Token &token) {
  const auto *macro = dyn_cast_or_null<Macro>(token.meaning());
  return macro && macro->isFunction;
}

static bool isTextMacro(const Token &token) { return isa_and_nonnull<TextMacro>(token.meaning()); }

/// The name that opens `tokens` and the parentheses after it, as far as they are there.
static TokenSpan takeCall(TokenSpan tokens) {
  return tokens.take_front(findClosing(tokens.drop_front()) + 2);
}

const BuiltInDirective *FormScanner::formOf(const Token &token) const {
  const auto *macro = dyn_cast_or_null<Macro>(token.meaning());
  return macro && macro->isContextual ? forms.lookup(macro) : nullptr;
}

TokenSpan FormScanner::expandText(TokenSpan tokens, TokenList &storage, LineBuffer &buffer) const {
  if (llvm::none_of(tokens, isTextMacro))
    return tokens;
  expander.expand(textOf(tokens), buffer, Expander::Mode::TextMacrosOnly);
  context.lexer(buffer.line()).finish(storage);
  return TokenSpan(storage).drop_back();
}

Scan FormScanner::scan(TokenSpan tokens) const {
  const auto isForm = [this](const Token &token) { return formOf(token) != nullptr; };
  Scan found;
  while (!tokens.empty()) {
    TokenSpan item = tokens.take_front();
    if (!isFunction(item.front()) && !isTextMacro(item.front())) {
      found.named |= item.front().reg();
      tokens = tokens.drop_front();
      continue;
    }
    TokenList storage;
    LineBuffer buffer;
    TokenSpan text = expandText(item, storage, buffer);
    const bool isCalled =
        tokens.size() > 1 && tokens[1].is('(') && !text.empty() && isFunction(text.back());
    const bool holdsCall = isTextMacro(item.front()) && Expander::needsExpansion(text);
    if (isCalled) {
      item = takeCall(tokens);
      storage.clear();
      buffer.clear();
      text = expandText(item, storage, buffer);
    }
    const BuiltInDirective *form = item.back().is(')') ? formOf(item.front()) : nullptr;
    if (isCalled || holdsCall)
      found.calls.push_back({item, form, llvm::any_of(text, isForm), registersIn(text)});
    else
      found.named |= registersIn(text);
    tokens = tokens.drop_front(item.size());
  }
  return found;
}

RegisterSet FormScanner::registersOf(TokenSpan tokens) const {
  TokenList storage;
  LineBuffer buffer;
  return registersIn(expandText(tokens, storage, buffer));
}

RegisterSet FormScanner::registersBesideForms(TokenSpan tokens) const {
  TokenList storage;
  LineBuffer buffer;
  RegisterSet named;
  for (TokenSpan rest = expandText(tokens, storage, buffer); !rest.empty();) {
    const bool isCall = formOf(rest.front()) && rest.size() > 1 && rest[1].is('(');
    named |= rest.front().reg();
    rest = rest.drop_front(isCall ? takeCall(rest).size() : 1);
  }
  return named;
}

RegisterSet FormScanner::resultsOf(TokenSpan tokens) const {
  RegisterSet results;
  for (const Token &token : tokens)
    if (const BuiltInDirective *form = formOf(token); form && form->result != reg::A)
      results |= context.wordRegister(form->result);
  return results;
}

} // namespace omasm
