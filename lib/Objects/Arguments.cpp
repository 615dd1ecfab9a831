#include "Objects/Arguments.h"

#include "Macro/ArgumentParser.h"

namespace omasm {

size_t findClosing(ArrayRef<Token> tokens) {
  size_t at = 0;
  for (int open = 1; !tokens[at].is(TokenKind::End); ++at)
    if ((open += tokens[at].is('(') - tokens[at].is(')')) == 0)
      break;
  return at;
}

/// Whether a macro's argument with these tokens would differ from its text.
static bool changesAsArgument(ArrayRef<Token> tokens) {
  return Expander::needsExpansion(tokens) || llvm::any_of(tokens, [](const Token &token) {
           return token.is('<') || token.is('%') || token.is('!');
         });
}

void ArgumentList::split(ArrayRef<Token> tokens, List &pieces) {
  size_t start = 0;
  int open = 0;
  for (size_t at = 0; at <= tokens.size(); ++at) {
    if (at < tokens.size() && (open > 0 || !tokens[at].is(','))) {
      const Token &token = tokens[at];
      open += (token.is('(') || token.is('<')) - (token.is(')') || token.is('>'));
      continue;
    }
    // A macro that passes its own arguments on may leave blank ones.
    if (Argument piece{tokens.slice(start, at - start)}; !piece.tokens.empty()) {
      piece.spelling = piece.text();
      pieces.push_back(piece);
    } else if (llvm::any_of(tokens.drop_front(at), [](const Token &t) { return !t.is(','); })) {
      fail(msg::wrongWordOperands, "an argument is missing between commas");
    }
    start = at + 1;
  }
}

/// Gives tokens that last as long as the list. Their End lies just past them.
ArrayRef<Token> ArgumentList::tokenize(StringRef text) {
  TokenList tokens;
  char *room = storage.Allocate<char>(text.size() + SourceFile::padding);
  core.context.lexer(copyLine(text, room)).finish(tokens);
  return ArrayRef(tokens).copy(storage).drop_back();
}

void ArgumentList::expand(const Argument &written, List &expanded) {
  if (!changesAsArgument(written.tokens))
    return expanded.push_back(written);
  Expander &expander = core.preprocessor.expander;
  LineBuffer buffer(written.text());
  Line text = buffer.line();
  Arguments taken;
  ArgumentParser(core.context, expander, text, /*inFunction=*/false)
      .take({.isVariadic = true}, taken);
  LineBuffer result;
  expander.expand(taken[0], result);
  size_t first = expanded.size();
  split(tokenize(result.line()), expanded);
  if (expanded.size() == first + 1)
    expanded.back().spelling = taken[0].trim().copy(storage);
}

/// Pushes an argument's value, and makes the argument mean that copy.
void ArgumentList::setAside(Argument &argument, RegisterSet live) {
  Operand operand = stack.read(argument);
  uint32_t size = std::max(operand.stackSize(), 4U);
  if (size > 8)
    fail(msg::formOutOfOrder, "store the result of the earlier form first");
  stack.push(operand, size, live);
  argument = {tokenize(size == 4 ? "DWORD PTR [esp]" : "QWORD PTR [esp]"), argument.spelling,
              stack.depth, !operand.value.isMemory() || operand.isAddress};
}

void ArgumentList::expandAll() {
  List written = std::exchange(arguments, {});
  SmallVector<bool, 8> hasForm;
  RegisterSet named = 0;
  for (const Argument &argument : written) {
    LineBuffer text;
    core.preprocessor.expander.expand(argument.text(), text, Expander::Mode::TextMacrosOnly);
    ArrayRef<Token> tokens = tokenize(text.line());
    if (!hasForm.emplace_back(Expander::needsExpansion(tokens)))
      named |= registersIn(tokens);
  }
  auto formsLeft = llvm::count(hasForm, true);
  SmallVector<Register, 3> saved;
  for (Register scratch : {reg::eax, reg::ecx, reg::edx})
    if (formsLeft && (named & setOf(scratch)))
      stack.push(saved.emplace_back(scratch));

  for (auto [argument, isForm] : llvm::zip(written, hasForm)) {
    size_t first = arguments.size();
    expand(argument, arguments);
    formsLeft -= isForm;
    MutableArrayRef<Argument> results = MutableArrayRef(arguments).drop_front(first);
    for (Argument &result : results)
      if (RegisterSet used = registersIn(result.tokens);
          isForm && used && (formsLeft || (used & named & reg::scratch)))
        setAside(result, reg::scratch);
  }
  for (auto [index, scratch] : llvm::enumerate(saved))
    out("mov ", scratch, ", DWORD PTR [esp",
        Plus{stack.depth - depthBefore - (4 * (int64_t(index) + 1))}, "]");
}

ArrayRef<Argument> ArgumentList::parse(ArrayRef<Token> tokens) {
  // A word writes several lines, and each level of nested forms keeps copies of its tokens.
  constexpr size_t ordinaryLength = 64;
  core.context.budget.charge(8 * (tokens.size() > ordinaryLength ? tokens.size() : 1));
  split(tokens, arguments);
  if (changesAsArgument(tokens))
    expandAll();
  return arguments;
}

void ArgumentList::release() {
  if (stack.depth != depthBefore)
    out("lea esp, [esp+", stack.depth - depthBefore, "]");
  stack.depth = depthBefore;
}

} // namespace omasm
