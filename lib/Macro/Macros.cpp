#include "Macro/Macros.h"

#include "Lex/Characters.h"
#include "Lex/Numbers.h"
#include "Macro/ArgumentParser.h"
#include "Macro/BodyCollector.h"
#include "Macro/Messages.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

/// One call of a macro, or all the rounds of a repeat block.
class Macros::Expansion {
public:
  Expansion(Macros &macros, Body &body, const char *name, Arguments &arguments,
            LineBuffer *result = nullptr)
      : reader(body, arguments, macros.context.identifiers, macros.context.budget), result(result),
        body(body), macros(macros), name(name), arguments(arguments) {
    body.prepare();
  }

  /// Assembles the body once. Gives false if an EXITM, or the END, has stopped it.
  bool run() {
    size_t parameterCount = arguments.size();
    for (unsigned local = 0; local < body.localCount; ++local) {
      SmallString<24> digits = formatNumber(macros.localsMade, 16);
      ++macros.localsMade;
      macros.memo.spoil();
      llvm::append_range(arguments.buffer(),
                         StringRef("??0000").drop_back(std::min<size_t>(digits.size(), 4)));
      arguments.add(digits);
    }
    Input::Scope scope(macros.input, reader, body.file, name);
    llvm::SaveAndRestore<Expansion *> nested(macros.innermost, this);
    macros.context.budget.charge(1 + body.localCount + parameterCount / 4);
    outerConditionals = macros.conditionals.depth();
    reader.rewind();
    macros.loop.assembleLines();
    if (!reader.isFinished && macros.conditionals.depth() != outerConditionals)
      macros.context.report(
          {msg::unmatchedBlock, "IF and ENDIF do not pair up in a macro", {}, {}, body.ending});
    arguments.truncate(parameterCount);
    return !reader.isFinished;
  }

  BodyReader reader;
  LineBuffer *result;
  size_t outerConditionals = 0;

  const Body &body;

private:
  Macros &macros;
  const char *name;
  Arguments &arguments;
};

bool Macros::ownsConditional() const {
  return innermost && conditionals.depth() > innermost->outerConditionals;
}

void Macros::define(const Token &name, Line parameterList) {
  Identifier *identifier = name.name;
  BodyCollector collector(context, input);
  SmallVector<MacroParameter, 8> parameters;
  LineBuffer buffer;
  bool isSound = false;
  try {
    Cursor(&name).takeName();
    if (identifier->symbol && !isa<Macro>(identifier->symbol))
      failAt(name.text(), msg::redefinition, name.text());
    Line list = skipBlanks(input.joinContinuation(parameterList, buffer));
    for (bool more = !list.empty(); more; more = Expander::takeComma(list)) {
      if (!parameters.empty() && parameters.back().isVariadic)
        fail(msg::varargNotLast);
      parameters.push_back(collector.takeParameter(list, expander));
    }
    expander.expectEnd(list);
    isSound = true;
  } catch (const Error &error) {
    context.report(error); // and the body is still no code
  }

  Body &body = bodies.emplace_back();
  collector.collect(parameters, body, /*isMacro=*/true);
  context.budget.keep(body.footprint());
  if (!isSound && identifier->symbol)
    return;
  auto &macro = context.redefine<Macro>(identifier);
  macro.isFunction = collector.returnsText;
  macro.parameters = context.arena.copy(ArrayRef(parameters));
  macro.body = &body;
}

void Macros::purge(Line names) {
  TokenList tokens;
  LineBuffer buffer;
  expander.tokenize(names, tokens, buffer);
  Cursor cursor(tokens.data());
  do {
    const Token &name = cursor.takeName();
    if (!name.meaning())
      context.failUndefined(name.text());
    if (!isa<Macro>(name.meaning()))
      failAt(name.text(), msg::expected, "macro name");
    context.redefine<Macro>(name.name);
  } while (cursor.accept(','));
  cursor.expectEnd();
}

void Macros::call(const Macro &macro, Line &text, LineBuffer &result) {
  Nesting nesting(callDepth); // calls also nest within each other's arguments
  if (macro.native)
    return macro.native->call(text, result);
  if (!macro.body)
    return;
  Arguments arguments;
  ArgumentParser(context, expander, text, macro.isFunction).takeAll(macro.parameters, arguments);
  Expansion(*this, *macro.body, macro.spelling().data(), arguments, &result).run();
}

void Macros::repeat(Keyword directive, Line operand) {
  // Reading the body overwrites the line.
  LineBuffer saved(operand);
  operand = saved.line();
  Body body;
  if (directive == Keyword::For || directive == Keyword::ForC)
    return repeatFor(operand, directive == Keyword::ForC, body);

  // A mistake in the operand is reported at its own line, and leaves the body out.
  int64_t count = 0;
  try {
    count = expander.evaluate(operand);
    if (directive == Keyword::Repeat)
      count = std::max(static_cast<int32_t>(count), 0);
  } catch (const Error &error) {
    context.report(error);
    count = 0;
  }
  BodyCollector(context, input).collect({}, body);
  Arguments arguments;
  Expansion expansion(*this, body, "", arguments);
  while (count && expansion.run()) {
    context.budget.chargeText(operand.size());
    count = directive == Keyword::Repeat ? count - 1 : expander.evaluate(operand);
  }
}

void Macros::repeatFor(Line operand, bool byCharacter, Body &body) {
  BodyCollector collector(context, input);
  MacroParameter parameter;
  LineBuffer items;
  try {
    parameter = collector.takeParameter(operand, expander);
    if (!Expander::takeComma(operand))
      fail(msg::syntaxError, "a comma must follow the parameter");
    operand = skipBlanks(operand);
    if (operand.starts_with("<")) {
      Expander::takeLiteral(operand, items);
      expander.expectEnd(operand);
    } else if (byCharacter) {
      for (char c : operand.take_until(isBlank))
        if (c != '!')
          items += c;
    } else {
      fail(msg::syntaxError, "the list must be in angle brackets");
    }
  } catch (const Error &error) {
    context.report(error);
    items.clear();
  }
  collector.collect(parameter, body);

  Arguments arguments;
  Expansion expansion(*this, body, "", arguments);
  Line list = items.line();
  ArgumentParser parser(context, expander, list, /*inFunction=*/false);
  parameter.isVariadic = false;
  if (!byCharacter)
    list = skipBlanks(list);
  while (!list.empty()) {
    arguments.truncate(0);
    if (byCharacter) {
      arguments.add(list.take_front());
      list = list.drop_front();
    } else {
      parser.take(parameter, arguments);
    }
    if (!expansion.run())
      break;
  }
}

void Macros::exit(Line value) {
  if (!innermost)
    fail(msg::outsideMacro);
  Expansion &expansion = *innermost;
  expansion.reader.isFinished = true;
  conditionals.leaveTo(expansion.outerConditionals);
  value = skipBlanks(value);
  if (value.empty())
    return;
  LineBuffer ignored;
  LineBuffer &result = expansion.result ? *expansion.result : ignored;
  if (value.starts_with("<") && !expansion.reader.hasSubstituted()) {
    // ml carries out the ! operator here only when it has put an argument into the text.
    Line literal = value;
    LineBuffer unused;
    Expander::takeLiteral(value, unused);
    result += literal.drop_back(value.size() + 1).drop_front();
  } else {
    expander.takeTextItem(value, result);
  }
  expander.expectEnd(value);
}

void Macros::jump(Line label) {
  if (!innermost)
    fail(msg::outsideMacro);
  label = skipBlanks(label);
  if (!innermost->reader.jumpTo(label))
    throw Error{msg::undefinedMacroLabel, label.str(), {}, {}, innermost->body.ending};
  conditionals.leaveTo(innermost->outerConditionals);
}

} // namespace omasm
