#include "Objects/PortableNames.h"

#include "Objects/Messages.h"

namespace omasm {

TextMacro *PortableNames::offer(StringRef name, StringRef text) {
  Identifier *identifier = context.identifiers.intern(name);
  if (identifier->symbol || identifier->isAwaited)
    return nullptr;
  auto &macro = context.redefine<TextMacro>(identifier);
  macro.yields = true;
  context.setText(macro, text);
  return &macro;
}

void PortableNames::add() {
  const auto offerOnce = [this](StringRef name, StringRef text) {
    const Identifier *identifier = context.identifiers.intern(name);
    const bool isNew = offered.insert(identifier).second;
    if (isNew && !identifier->namesField)
      offer(name, text);
  };
  for (const auto [number, name] : llvm::enumerate(portableRegisters)) {
    const StringRef meant = spelling(reg::general(number, context.wordSize()));
    offerOnce(name, meant);
    offerOnce(name.upper(), meant);
  }
  const bool isLinux = context.options.target.isElf();
  offerOnce("@PointerSize", std::to_string(context.wordSize()));
  offerOnce("@Windows", isLinux ? "0" : "1");
  offerOnce("@Linux", isLinux ? "1" : "0");
}

/// Whether a name after a statement's first word is being declared there.
static bool isDeclared(const Token &token, ArrayRef<Token> statement) {
  const Keyword first = statement[0].keyword;
  const Keyword second = statement[1].keyword;
  if (first == Keyword::Local || first == Keyword::Public)
    return true;
  const bool hasTypes = first == Keyword::Extern || first == Keyword::ExternDef ||
                        first == Keyword::Comm || second == Keyword::Proc ||
                        second == Keyword::Proto || second == Keyword::Record;
  return hasTypes && (&token)[1].is(':');
}

void PortableNames::see(const Token &token, ArrayRef<Token> statement) {
  auto *macro = dyn_cast_or_null<TextMacro>(token.meaning());
  if (!macro || !macro->yields)
    return;
  const bool opensItem = &token == statement.begin() || !(&token)[-1].is('[');
  if (opensItem && isDeclared(token, statement))
    token.name->symbol = nullptr;
  else
    macro->isReferenced = true;
}

bool PortableNames::definePointer(ArrayRef<Token> tokens) {
  if (!tokens[1].is(Keyword::Ptr) || !tokens[0].isFreeName())
    return false;
  Cursor rest(&tokens[1]);
  std::string spelling = "omasm";
  while (rest.accept(Keyword::Ptr))
    spelling += "@PTR";
  const bool isLaterType = rest->isFreeName() && !rest->meaning() && !rest.peek().is(Keyword::Dup);
  if (typeParser.named(*rest) || isLaterType)
    spelling += "@" + rest.take().text().str();
  if (rest.atEnd())
    failWithNote(msg::wrongWordOperands, tokens[0].text() + " has no value",
                 "write ? after its type, for none");

  const Identifier *type = generatedName(context, spelling);
  if (!type->symbol)
    declarer.declare(type, "TYPEDEF", TokenSpan(&tokens[1], rest.position()));
  declarer.declare(tokens.take_front(), type, TokenSpan(rest.position(), &tokens.back()));
  return true;
}

} // namespace omasm
