#include "Objects/ArgumentList.h"

#include "Macro/ArgumentParser.h"
#include "Objects/Messages.h"

namespace omasm {

/// Whether a macro's argument with these tokens would differ from its text.
static bool changesAsArgument(TokenSpan tokens) {
  return Expander::needsExpansion(tokens) || llvm::any_of(tokens, [](const Token &token) {
           return token.is('<') || token.is('%') || token.is('!');
         });
}

/// A macro that passes its own arguments on may leave blank ones at the end.
void ArgumentList::append(TokenSpan tokens, List &list) {
  auto parts = splitAtCommas(tokens);
  while (!parts.empty() && parts.back().empty())
    parts.pop_back();
  for (const TokenSpan part : parts) {
    if (part.empty())
      fail(msg::wrongWordOperands, "an argument is missing between commas");
    list.push_back({part, textOf(part)});
  }
}

/// Gives tokens that last as long as the list.
TokenSpan ArgumentList::tokenize(StringRef text) {
  TokenList tokens;
  char *room = storage.Allocate<char>(text.size() + SourceFile::padding);
  context.lexer(copyLine(text, room)).finish(tokens);
  return ArrayRef(tokens).copy(storage).drop_back();
}

void ArgumentList::expand(const WordArgument &written, List &expanded) {
  if (!changesAsArgument(written.tokens))
    return expanded.push_back(written);
  LineBuffer buffer(written.text());
  Line text = buffer.line();
  Arguments taken;
  ArgumentParser(context, expander, text, /*inFunction=*/false).take({.isVariadic = true}, taken);
  LineBuffer result;
  expander.expand(taken[0], result);
  const size_t first = expanded.size();
  append(tokenize(result.line()), expanded);
  if (expanded.size() == first + 1)
    expanded.back().spelling = taken[0].trim().copy(storage);
}

void ArgumentList::spill(WordArgument &argument) {
  const CallArgument value = reader.read(argument);
  const uint32_t size = value.type.size;
  if (size > 8)
    fail(msg::formOutOfOrder, "store the result of the earlier form first");
  stack.push(value, RegisterSet(stack.scratch));
  CallArgument copy = stack.slotAt(0, size);
  copy.operand.value.setType(context.types.ofSize(size), Value::Typing::Cast);
  argument.spill = copy;
  argument.wasRegister = !value.operand.value.isMemory() || value.isAddress;
}

/// The scratch registers that plain arguments name are saved before the first form and loaded again
/// after the last. A form's result is spilled if a later form, or that loading, could overwrite it.
void ArgumentList::expandAll() {
  const List written = std::exchange(arguments, {});
  SmallVector<bool, 8> hasForm;
  RegisterSet named;
  for (const WordArgument &argument : written) {
    LineBuffer text;
    expander.expand(argument.text(), text, Expander::Mode::TextMacrosOnly);
    const TokenSpan tokens = tokenize(text.line());
    hasForm.push_back(Expander::needsExpansion(tokens));
    if (!hasForm.back())
      named |= registersIn(tokens);
  }
  auto formsLeft = llvm::count(hasForm, true);
  SmallVector<std::pair<Register, CallArgument>, 3> saved;
  for (const Register scratch : stack.scratch) {
    if (formsLeft != 0 && named.contains(scratch)) {
      stack.pushWord(scratch);
      saved.emplace_back(scratch, stack.slotAt(0, stack.wordSize));
    }
  }

  const RegisterSet reloaded = named & RegisterSet(stack.scratch);
  for (auto [argument, isForm] : llvm::zip_equal(written, hasForm)) {
    const size_t first = arguments.size();
    expand(argument, arguments);
    if (!isForm)
      continue;
    --formsLeft;
    for (WordArgument &result : llvm::drop_begin(arguments, first)) {
      const RegisterSet used = registersIn(result.tokens);
      if (formsLeft != 0 ? !used.empty() : used.overlaps(reloaded))
        spill(result);
    }
  }
  for (const auto &[scratch, slot] : saved)
    stack.load(scratch, slot);
}

ArrayRef<WordArgument> ArgumentList::parse(TokenSpan tokens) {
  // A word emits several instructions, and each level of nested forms keeps copies of its tokens.
  constexpr size_t ordinaryLength = 64;
  context.budget.charge(8 * (tokens.size() > ordinaryLength ? tokens.size() : 1));
  append(tokens, arguments);
  if (changesAsArgument(tokens))
    expandAll();
  return arguments;
}

} // namespace omasm
