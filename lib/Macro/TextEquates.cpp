#include "Macro/TextEquates.h"

#include "Lex/Characters.h"
#include "Lex/Lookalikes.h"
#include "Lex/Numbers.h"
#include "Macro/Messages.h"
#include "Macro/TextFunctions.h"

namespace omasm {

TextMacro &TextEquates::predefine(StringRef name, StringRef text) {
  auto &macro = context.redefine<TextMacro>(context.identifiers.intern(name));
  context.setText(macro, text);
  return macro;
}

void TextEquates::setText(const Token &name, StringRef text) {
  auto *macro = dyn_cast_or_null<TextMacro>(name.meaning());
  context.setText(macro ? *macro : context.define<TextMacro>(name), text);
  // Its uses from here on are replaced, but those that came before need the definition.
  if (input.observer && name.name->isAwaited) {
    std::string definition = name.text().str() + " TEXTEQU <";
    for (char c : text) {
      if (StringRef("!<>;").contains(c))
        definition += '!';
      definition += c;
    }
    input.observer->expanded(definition + ">");
  }
}

void TextEquates::equate(const Token &name, Line operand) {
  LineBuffer buffer;
  if (operand.starts_with("<")) {
    Expander::takeLiteral(operand, buffer);
    expander.expectEnd(operand);
    return setText(name, buffer.line());
  }
  if (!isa_and_nonnull<TextMacro>(name.meaning())) {
    TokenList tokens;
    expander.tokenize(operand, tokens, buffer, Expander::Mode::TextMacrosOnly);
    if (host.equate(name, Cursor(tokens.data()))) {
      if (input.observer)
        input.observer->expanded(
            (name.text() + " EQU " + (buffer.size() ? buffer.line() : operand)).str());
      return;
    }
    if (!operand.contains('>')) // a literal may hold anything
      Cursor(tokens.data()).expectWellFormed();
  }
  setText(name, operand);
}

void TextEquates::assign(const Token &name, int64_t value) {
  host.assign(name, value);
  if (input.observer)
    input.observer->expanded(
        (name.text() + " = 0" + formatNumber(value, context.settings.dialect.radix)).str());
}

/// INSTR [start,] text, sought
void TextEquates::search(const Token &name, Line operand) {
  SmallVector<LineBuffer, 3> items(1);
  // A text macro may hold the starting position, so only the count of operands tells.
  if (operand.starts_with("<") || operand.starts_with("%")) {
    expander.takeTextItem(operand, items[0]);
  } else if (!operand.starts_with(",") && !expander.takeMacro(operand, items[0])) {
    items[0] += formatNumber(expander.takeNumber(operand), 10);
    items[0] += 't';
  }
  while (items.size() < 3 && Expander::takeComma(operand))
    expander.takeTextItem(operand, items.emplace_back());
  expander.expectEnd(operand);
  if (items.size() == 1)
    Expander::expectComma(operand);
  std::optional<int64_t> start;
  if (items.size() == 3 && items[0].size())
    start = expander.evaluate(items[0].line());
  assign(name,
         positionOf(items.back().line(), items[items.size() - 2].line(), start, context.budget));
}

void TextEquates::define(const Token &name, Keyword directive, Line operand) {
  Cursor(&name).takeName();
  operand = skipAnyBlanks(operand);
  if (directive == Keyword::Equ)
    return equate(name, operand);
  if (directive == Keyword::InStr)
    return search(name, operand);

  LineBuffer text;
  if (!operand.empty() || directive != Keyword::TextEqu)
    expander.takeTextItem(operand, text);
  if (directive == Keyword::SizeStr) {
    expander.expectEnd(operand);
    return assign(name, static_cast<int64_t>(text.size()));
  }
  int64_t position = 0;
  std::optional<int64_t> length;
  if (directive == Keyword::SubStr) {
    Expander::expectComma(operand);
    position = expander.takeNumber(operand);
    if (Expander::takeComma(operand))
      length = expander.takeNumber(operand);
  } else {
    while (Expander::takeComma(operand) && !operand.empty())
      expander.takeTextItem(operand, text);
  }
  expander.expectEnd(operand);
  setText(name,
          directive == Keyword::SubStr ? substring(text.line(), position, length) : text.line());
}

} // namespace omasm
