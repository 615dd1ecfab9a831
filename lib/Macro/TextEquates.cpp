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
  host.assign(name, Integer::of(value));
  if (input.observer)
    input.observer->expanded(
        (name.text() + " = 0" + formatNumber(value, context.settings.dialect.radix)).str());
}

bool TextEquates::borrow(Line &operand, Item &item) {
  TextMacro *macro = longTexts.peek(operand);
  if (!macro)
    return false;
  item.loan.emplace(*macro);
  operand = operand.drop_until([](char c) { return c == ','; });
  return true;
}

void TextEquates::takeItem(Line &operand, Item &item) {
  if (!borrow(operand, item))
    expander.takeTextItem(operand, item.copy);
}

/// Whether `item` is the present text of `name`, and no statement waits to see its next one.
bool TextEquates::mayEdit(const Token &name, const Item &item) const {
  return item.loan && &item.loan->macro == name.meaning() && item.loan->isCurrent() &&
         !(input.observer && name.name->isAwaited);
}

/// INSTR [start,] text, sought
void TextEquates::search(const Token &name, Line operand) {
  std::array<Item, 3> items;
  // A text macro may hold the starting position, so only the count of operands tells.
  if (operand.starts_with("<") || operand.starts_with("%")) {
    expander.takeTextItem(operand, items[0].copy);
  } else if (!operand.starts_with(",") && !borrow(operand, items[0]) &&
             !expander.takeMacro(operand, items[0].copy)) {
    items[0].copy += formatNumber(expander.takeNumber(operand), 10);
    items[0].copy += 't';
  }
  size_t count = 1;
  for (; count < items.size() && Expander::takeComma(operand); ++count)
    takeItem(operand, items[count]);
  expander.expectEnd(operand);
  if (count == 1)
    Expander::expectComma(operand);
  std::optional<int64_t> start;
  if (count == 3 && !items[0].text().empty())
    start = expander.evaluate(LineBuffer(items[0].text()).line());
  assign(name, positionOf(items[count - 1].text(), items[count - 2].text(), start, context.budget));
}

/// SUBSTR text, position [, length]
void TextEquates::cut(const Token &name, Line operand) {
  Item whole;
  takeItem(operand, whole);
  Expander::expectComma(operand);
  const int64_t position = expander.takeNumber(operand);
  std::optional<int64_t> length;
  if (Expander::takeComma(operand))
    length = expander.takeNumber(operand);
  expander.expectEnd(operand);
  const StringRef part = substring(whole.text(), position, length);
  if (mayEdit(name, whole))
    longTexts.edit(*whole.loan, {}, part, {});
  else
    setText(name, part);
}

/// CATSTR or TEXTEQU. The texts are `before`, the macro's own if that is long, and `after`.
void TextEquates::concatenate(const Token &name, Line operand) {
  LineBuffer before;
  Item own;
  LineBuffer after;
  for (bool more = !operand.empty(); more;
       more = Expander::takeComma(operand) && !operand.empty()) {
    if (!own.loan && name.meaning() && longTexts.peek(operand) == name.meaning())
      borrow(operand, own);
    else
      expander.takeTextItem(operand, own.loan ? after : before);
  }
  expander.expectEnd(operand);
  if (mayEdit(name, own))
    return longTexts.edit(*own.loan, before.line(), own.text(), after.line());
  if (own.loan) {
    before += own.text();
    before += after.line();
  }
  setText(name, before.line());
}

void TextEquates::define(const Token &name, Keyword directive, Line operand) {
  Cursor(&name).takeName();
  operand = skipAnyBlanks(operand);
  switch (directive) {
  case Keyword::Equ:
    return equate(name, operand);
  case Keyword::InStr:
    return search(name, operand);
  case Keyword::SubStr:
    return cut(name, operand);
  case Keyword::TextEqu:
    return concatenate(name, operand);
  default:
    assert(directive == Keyword::SizeStr);
    Item item;
    takeItem(operand, item);
    expander.expectEnd(operand);
    return assign(name, static_cast<int64_t>(item.text().size()));
  }
}

} // namespace omasm
