#include "Objects/ArgumentList.h"

#include "Macro/ArgumentParser.h"
#include "Objects/Messages.h"
#include "Objects/SavedRegisters.h"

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
  const Value &own = value.operand.value;
  const Type *type = context.types.ofSize(size);
  if (context.isX64() && !value.isAddress && !own.isImmediate() && own.size() != 0)
    type = own.isRegister ? context.types.ofSize(std::min(own.size(), size)) : own.type;
  copy.operand.value.setType(type, Value::Typing::Cast);
  copy.type = value.type;
  argument.spill = copy;
  argument.wasRegister = !value.operand.value.isMemory() || value.isAddress;
}

/// Fails if an argument's forms would overwrite a register that nothing can save. `named` are those
/// of the arguments without forms.
void ArgumentList::checkOrder(const WordArgument &argument, const Scan &scan,
                              RegisterSet named) const {
  if (!scan.hasForm())
    return;
  const RegisterSet beside = scanner.registersBesideForms(argument.tokens);
  if (beside.overlaps(changedByCalls(stack)) ||
      scanner.resultsOf(argument.tokens).overlaps(named | beside))
    failWithNote(msg::formOutOfOrder, "it would overwrite a register that the line reads",
                 "make the call on a line of its own", argument.text());
}

/// The scratch registers that later arguments name are saved before the first form, and loaded
/// again for each later form and after the last. A form's result is spilled if a later form, or
/// that loading, could overwrite it.
void ArgumentList::expandAll() {
  const List written = std::exchange(arguments, {});
  SmallVector<Scan, 4> scans;
  RegisterSet named;
  RegisterSet readByLaterForms;
  size_t formsLeft = 0;
  for (const WordArgument &argument : written) {
    const Scan &scan = scans.emplace_back(scanner.scan(argument.tokens));
    if (scan.calls.empty()) {
      named |= scan.named;
      continue;
    }
    if (formsLeft != 0)
      readByLaterForms |= scanner.registersOf(argument.tokens);
    ++formsLeft;
  }
  const size_t forms = formsLeft;
  for (const WordArgument &argument : written)
    if (forms != 0 && context.isX64() && llvm::any_of(argument.tokens, isWideVector))
      failWithNote(msg::formOutOfOrder, "it would overwrite a vector register that the line names",
                   "make the call on a line of its own", argument.text());
  const SavedRegisters saved(stack, forms != 0 ? named | readByLaterForms : RegisterSet());

  const RegisterSet reloaded = named & RegisterSet(stack.scratch);
  for (const auto &[argument, scan] : llvm::zip_equal(written, scans)) {
    checkOrder(argument, scan, named);
    if (!scan.calls.empty() && formsLeft != forms)
      saved.reload(scanner.registersOf(argument.tokens));
    const size_t first = arguments.size();
    expand(argument, arguments);
    if (scan.calls.empty())
      continue;
    --formsLeft;
    if (arguments.size() == first + 1 && scan.calls.front().tokens.size() == argument.tokens.size())
      arguments.back().form = scan.calls.front().form;
    for (WordArgument &result : llvm::drop_begin(arguments, first)) {
      const RegisterSet used = registersIn(result.tokens);
      if (formsLeft != 0 ? !used.empty() : used.overlaps(reloaded))
        spill(result);
    }
  }
  saved.reload(named);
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
