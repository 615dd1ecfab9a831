#include "Objects/Runtime.h"

#include "Lex/LineScanner.h"
#include "Macro/Macro.h"

#include "llvm/ADT/StringExtras.h"

namespace omasm {

void Runtime::require(const Bundled &file) {
  const bool isNew = required.insert(&file).second;
  if (!isNew)
    return;
  const auto assemble = [this, &file] {
    bool followsComment = true;
    for (const StringRef line : llvm::split(file.text, '\n')) {
      assembleLine(line, followsComment);
      followsComment = line.starts_with(";");
    }
  };
  helpers.later(assemble, Helpers::Area::Code);
}

Identifier *Runtime::routine(const Bundled &file, StringRef label) {
  require(file);
  return out.newLabel(label);
}

/// Labels and imports are shared with the program, unless it has a macro of that name.
void Runtime::lookUpNames(TokenList &tokens) const {
  for (Token &token : tokens) {
    if (!token.is(TokenKind::Name) || *token.name)
      continue;
    Identifier *shared = context.identifiers.intern(token.text());
    if (!isa_and_nonnull<Macro, TextMacro>(shared->symbol))
      token.name = shared;
  }
}

void Runtime::assembleLine(StringRef text, bool beginsRoutine) {
  LineBuffer buffer(text.trim());
  buffer.truncate(buffer.line().take_front(codeLength(buffer.line())).rtrim().size());
  const Line line = buffer.line();
  if (line.empty())
    return;
  TokenList tokens;
  Lexer(line, declarer.reservedWords, Dialect{}).finish(tokens);
  lookUpNames(tokens);
  if (tokens[1].is(':')) {
    assert(tokens[2].is(TokenKind::End) && "a label has a line of its own");
    out.declareLabel(tokens[0].name);
    if (beginsRoutine)
      out.beginRoutine(tokens[0].name);
    else
      out.placeLabel(tokens[0].name);
  } else if (!tokens[1].is(Keyword::Proto) || !tokens[0].meaning()) {
    declarer.assemble(line, tokens);
  }
}

} // namespace omasm
