#include "Asm/Misspelling.h"

#include "Expr/Messages.h"
#include "Lower/Instructions.h"
#include "Macro/Macro.h"

namespace omasm {

/// The note for a word that was meant to be a keyword, a type or, if it is first, any statement's.
static Hint suggestWord(Context &context, StringRef word, bool isFirst) {
  return context.suggest(word, [&](NearestName &nearest) {
    for (StringRef keyword : spellings(Keyword::If, Keyword::Zero))
      nearest.consider(keyword);
    for (unsigned mnemonic = 1; isFirst && mnemonic < x86::mnemonicCount(); ++mnemonic)
      nearest.consider(x86::spelling(static_cast<Mnemonic>(mnemonic)));
    context.identifiers.forEach([&](const Identifier &name) {
      if (name.symbol && (isFirst ? isa<Macro>(name.symbol) : isa<TypeName>(name.symbol)))
        nearest.consider(name.spelling());
    });
  });
}

/// Whether a word is one of the object model's, which a source has only after its INCLUDE.
static bool isObjectWord(const Token &token) {
  return !token.meaning() && llvm::is_contained({"CLASS", "ENDCLASS", "CMETHOD", "NEWOBJECT",
                                                 "METHOD", "SetObject", "DESTROY"},
                                                token.text());
}

void rejectUnknownWord(Context &context, Cursor tokens) {
  const Token &first = tokens.take();
  StringRef word = first.text();
  if (first.is('.') && tokens->start == word.end())
    word = StringRef(first.start, 1 + tokens.take().length);
  else if (!first.is(TokenKind::Name))
    throw Error{msg::syntaxError, word.str(), word, first.is('/') ? "a comment starts with ;" : ""};

  // ml blames a reserved word that follows the unknown one.
  bool blamesNext = tokens->is(TokenKind::Name) && *tokens->name;
  Error error{msg::syntaxError, (blamesNext ? tokens->text() : word).str(), word,
              suggestWord(context, word, /*isFirst=*/true)};
  // In `name dwrod 5`, the slip is in the second word.
  if (tokens->isFreeName() && !blamesNext && !tokens->meaning() && !tokens.peek().is(',')) {
    if (Hint note = suggestWord(context, tokens->text(), /*isFirst=*/false); !note.empty()) {
      error.culprit = tokens->text();
      error.note = note;
    }
  }
  if (isObjectWord(first) || isObjectWord(*tokens))
    error.note = "the words of classes are known only after 'include Objects.inc'";
  if (isTypeName(tokens->keyword) && tokens.peek().is(Keyword::Ptr)) // ml takes it for data
    error = {msg::expressionExpected, {}, word, error.note};
  throw error;
}

void suppressErrorsAboutNames(Cursor tokens, const Error &error) {
  if (mnemonicOf(*tokens) != Mnemonic::None || tokens->is(Keyword::Invoke))
    return;
  bool isUndefined = error.message.has(msg::NamesUndefined);
  for (; !tokens.atEnd(); tokens.take())
    if (tokens->isFreeName() && !(isUndefined && tokens->text() == error.detail))
      tokens->name->isErrorSuppressed = true;
}

} // namespace omasm
