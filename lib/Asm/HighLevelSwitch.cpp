#include "Asm/HighLevelSwitch.h"

#include "Expr/TypeParser.h"
#include "Lower/TokenSpans.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

static bool isProcessor(Keyword word) { return within(word, Keyword::Cpu8086, Keyword::Xmm); }

bool HighLevelSwitch::takeModel(Cursor operands) {
  if (!operands.acceptWord("flat"))
    return false;
  context.enableHighLevel();
  text.replaceStatement();
  if (operands.accept(',')) {
    if (!languageNamed64(*operands))
      operands.reject();
    context.settings.language = TypeParser(context).parseLanguage(operands);
  }
  operands.expectEnd();
  return true;
}

bool HighLevelSwitch::takePreamble(Cursor tokens) {
  if (context.isHighLevel())
    return false;
  const Token *first = tokens.position();
  if (tokens.take().is('.') && tokens->start == first->text().end())
    tokens.take();
  const StringRef word = textOf({first, tokens.position()});
  const Keyword keyword = findHighLevelWord(word.lower());
  if (keyword == Keyword::Model)
    return takeModel(tokens);
  if (!isProcessor(keyword) || !tokens.atEnd() || context.segment)
    return false;
  text.replaceStatement();
  if (earlyWord.empty()) {
    earlyWord = word;
    earlyOrigin = {context.sources.keep(context.origin.location),
                   context.arena.copy(context.origin.line)};
  }
  return true;
}

/// Leaves out of /EP the options that ml64 does not have.
void HighLevelSwitch::hideOptions(Cursor operands) {
  const SmallVector<TokenSpan, 8> options = splitAtCommas(restOf(operands));
  SmallVector<StringRef> kept;
  for (const TokenSpan option : options) {
    if (!option.empty() && !option[0].spells("frame") && !option[0].spells("win64") &&
        !(option[0].spells("language") && context.isHighLevel()))
      kept.push_back(textOf(option));
  }
  if (kept.size() != options.size())
    text.replaceStatement(kept.empty() ? "" : "OPTION " + llvm::join(kept, ", "));
}

/// The items of EXTERN and its kin, without the language that may stand before each name.
static std::string withoutLanguages(Cursor operands) {
  SmallVector<StringRef> items;
  for (TokenSpan item : splitAtCommas(restOf(operands))) {
    if (item.size() > 1 && languageNamed64(item[0]) && item[1].is(TokenKind::Name))
      item = item.drop_front();
    items.push_back(item.empty() ? "" : textOf(item));
  }
  return llvm::join(items, ", ");
}

/// ml64 has no assumptions and no languages, and its END names no entry.
void HighLevelSwitch::showAsInMl64(Keyword directive, Cursor operands) {
  const bool isContext = directive == Keyword::PushContext || directive == Keyword::PopContext;
  if (directive == Keyword::Assume ||
      (isContext && operands->spells("assumes") && operands.peek().is(TokenKind::End)))
    text.replaceStatement();
  if (llvm::is_contained({Keyword::Comm, Keyword::Extern, Keyword::ExternDef, Keyword::Public},
                         directive))
    text.replaceStatement(operands.position()[-1].text() + " " + withoutLanguages(operands));
  if (directive == Keyword::End && !operands.atEnd() && !context.options.target.isElf())
    text.replaceStatement("PUBLIC " + operands->text() +
                          "\nomasm@linker SEGMENT BYTE INFO ALIAS(\".drectve\")\nBYTE \"/ENTRY:" +
                          operands->text() + " \"\nomasm@linker ENDS\nEND");
}

bool HighLevelSwitch::takeDirective(Keyword directive, Cursor operands) {
  if (text.isOn() && context.isHighLevel())
    showAsInMl64(directive, operands);
  if (directive == Keyword::Option) {
    if (text.isOn())
      hideOptions(operands);
    return false;
  }
  if (!earlyWord.empty() && !context.isHighLevel()) {
    const llvm::SaveAndRestore origin(context.origin, earlyOrigin);
    context.report(msg::syntaxError, std::exchange(earlyWord, {}));
  }
  if (directive == Keyword::Model && !takeModel(operands))
    operands.reject();
  if (isProcessor(directive))
    operands.expectEnd();
  if (directive != Keyword::Model && directive != Keyword::Stack && !isProcessor(directive))
    return false;
  text.replaceStatement();
  return true;
}

} // namespace omasm
