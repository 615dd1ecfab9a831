#include "Macro/LongTexts.h"

#include "Lex/Characters.h"

namespace omasm {

TextMacro *LongTexts::peek(Line operands) {
  constexpr uint32_t shortText = 256;
  if (context.longestText <= shortText)
    return nullptr;
  Lexer lexer = context.lexer(operands);
  auto *macro = dyn_cast_or_null<TextMacro>(lexer.next().meaning());
  if (!macro || macro->source != TextMacro::Source::Stored || macro->length <= shortText)
    return nullptr;
  const Token next = lexer.next();
  return (next.is(',') || next.is(TokenKind::End)) && isPlain(*macro) ? macro : nullptr;
}

bool LongTexts::isPlain(const TextMacro &macro) {
  const auto known = findings.find(&macro);
  if (known != findings.end() && known->second.textRevision == macro.revision &&
      known->second.namesRevision == context.macroNames.revision)
    return true;
  context.budget.chargeText(macro.length);
  if (hasMacroName(context.textOf(macro), 0, macro.length))
    return false;
  findings[&macro] = {macro.revision, context.macroNames.revision, 0};
  return true;
}

/// Among the words that lie wholly in a part of `text`. It heeds no quotes, and tries every name
/// that a later cut could leave after some digits.
bool LongTexts::hasMacroName(StringRef text, size_t from, size_t to) {
  const auto isMacroName = [this](StringRef word) {
    Identifier &name = *context.identifiers.intern(word);
    name.isInLongText = true;
    return name.mayExpand;
  };
  for (size_t end = from; end < to; ++end) {
    const size_t start = end;
    end += leadingWord(text.slice(start, to + 1)).size();
    if (end > to)
      break;
    for (size_t at = end - std::min(end - start, context.macroNames.longest); at != end; ++at) {
      if (!startsName(text[at]) || (at != 0 && startsName(text[at - 1])))
        continue;
      const bool followsDot = at != 0 && text[at - 1] == '.';
      if (isMacroName(text.slice(at, end)) || (followsDot && isMacroName(text.slice(at - 1, end))))
        return true;
    }
  }
  return false;
}

void LongTexts::edit(const TextLoan &loan, StringRef before, StringRef kept, StringRef after) {
  assert(loan.isCurrent() && encloses(loan.text, kept));
  TextMacro &macro = loan.macro;
  Finding &finding = findings[&macro];
  const size_t length = before.size() + kept.size() + after.size();
  if (length > limits::textLength)
    fail(msg::lineTooLong);

  const size_t dropped = kept.begin() - loan.text.begin();
  size_t headroom = finding.headroom + dropped;
  size_t capacity = loan.capacity - dropped;
  macro.storage += dropped;
  const bool isLentOut = loan.capacity == 0; // to a statement that has called this one's macro
  if (isLentOut || before.size() > headroom || kept.size() + after.size() > capacity) {
    headroom = before.empty() ? 0 : length;
    capacity = 2 * length;
    macro.storage = context.arena.allocate<char>(headroom + capacity) + headroom;
    llvm::copy(kept, macro.storage);
  }
  llvm::copy(after, macro.storage + kept.size());
  macro.storage -= before.size();
  llvm::copy(before, macro.storage);
  macro.length = length;
  macro.capacity = capacity + before.size();
  ++macro.revision;
  finding.headroom = headroom - before.size();

  const StringRef text = context.textOf(macro);
  const size_t word = context.macroNames.longest + 1;
  const bool keepsStart = before.empty() && dropped == 0;
  const bool keepsEnd = after.empty() && kept.end() == loan.text.end();
  if ((keepsStart || !hasMacroName(text, 0, std::min(before.size() + word, length))) &&
      (keepsEnd || !hasMacroName(text, length - std::min(after.size() + word, length), length)))
    finding.textRevision = macro.revision;
}

} // namespace omasm
