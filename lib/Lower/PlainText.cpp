#include "Lower/PlainText.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"

namespace omasm {

PlainText::Lowering::Lowering(PlainText &text, std::optional<Slot> slot)
    : text(text), wasLowering(text.isLowering), outerSlot(text.target) {
  if (!text.isOn())
    return;
  assert((!slot || *slot < text.lines.size()) && "a slot lasts until the flush");
  text.isLowering = true;
  text.target = slot;
  if (slot)
    text.lines[*slot].clear();
}

PlainText::Lowering::~Lowering() {
  text.isLowering = wasLowering;
  text.target = outerSlot;
}

void PlainText::interpose(Input &input) { next = std::exchange(input.observer, this); }

/// ml64 has no ASSUME, so a field that is reached through one gets the name of its structure:
/// `[r15].Name` becomes `[r15].Dog.Name`.
std::string PlainText::withoutAssumptions(StringRef statement) const {
  LineBuffer buffer(statement);
  const Line line = buffer.line();
  TokenList tokens;
  context.lexer(line).finish(tokens);
  std::string plain;
  const char *copied = line.begin();
  const Type *assumed = nullptr; // by the operand so far, until its first field
  for (const Token &token : tokens) {
    if (const Type *held = context.environment().assumptions.typeOf(token.reg()))
      assumed = held->pointee();
    if (token.is(',') || token.is(Keyword::Ptr))
      assumed = nullptr;
    if (!token.is('.') || !assumed)
      continue;
    const Identifier *field = (&token)[1].identifier();
    if (field && assumed->isAggregate() && assumed->name && context.members.find(*assumed, field)) {
      plain.append(copied, token.start).append("." + assumed->name->spelling().str());
      copied = token.start;
    }
    assumed = nullptr;
  }
  return plain.append(copied, line.end());
}

void PlainText::expanded(StringRef statement) {
  const bool mayAssume = context.isHighLevel() && statement.contains(']');
  lines.push_back(mayAssume ? withoutAssumptions(statement) : statement.str());
}

void PlainText::flush() {
  for (const std::string &held : lines)
    for (const StringRef line : llvm::split(held, '\n'))
      if (!line.empty())
        next->expanded(line);
  lines.clear();
}

void PlainText::around(llvm::function_ref<void()> assemble) {
  std::string outer = std::exchange(statement, {});
  if (!lines.empty())
    std::swap(statement, lines.back());
  const auto finish = llvm::scope_exit([&] {
    if (prototype)
      prototypes[std::exchange(prototype, nullptr)].push_back(lines.size());
    lines.push_back(std::exchange(statement, std::move(outer)));
    if (!context.isHighLevel())
      flush();
  });
  assemble();
}

void PlainText::replaceStatement(const Twine &text) {
  if (isOn())
    statement = text.str();
}

void PlainText::notePrototype(const Identifier *name) { prototype = name; }

void PlainText::dropPrototypes(const Identifier *name) {
  for (const Slot slot : prototypes.lookup(name))
    lines[slot].clear();
}

void PlainText::print(const Twine &line) {
  if (!isOn())
    return;
  if (target)
    lines[*target] += (line + "\n").str();
  else
    lines.push_back(line.str());
}

void PlainText::name(Label &label) {
  if (!isOn() || label.name)
    return;
  label.isScoped = true;
  ++namedLabels;
  label.name = context.identifiers.intern("omasm@label" + Twine(namedLabels));
}

/// A label may be placed a second time, and then moves.
void PlainText::printLabel(Label &label) {
  if (!isOn())
    return;
  name(label);
  if (const auto earlier = labels.find(&label); earlier != labels.end())
    lines[earlier->second].clear();
  labels[&label] = lines.size();
  lines.push_back(label.spelling().str() + ":");
}

PlainText::Slot PlainText::reserve() {
  if (!isOn())
    return 0;
  lines.emplace_back();
  return lines.size() - 1;
}

void PlainText::rename(Slot first, llvm::function_ref<std::string(const Symbol &)> replacement) {
  for (std::string &held : llvm::drop_begin(lines, first)) {
    std::string renamed;
    for (const StringRef text : llvm::split(held, '\n')) {
      LineBuffer buffer(text);
      const Line line = buffer.line();
      TokenList tokens;
      context.lexer(line).finish(tokens);
      const char *copied = line.begin();
      for (const Token &token : tokens) {
        const bool isField = &token != tokens.begin() && (&token)[-1].is('.');
        const std::string other = token.meaning() && !isField ? replacement(*token.meaning()) : "";
        if (other.empty())
          continue;
        renamed.append(copied, token.start).append(other);
        copied = token.text().end();
      }
      renamed.append(copied, line.end()).append("\n");
    }
    held = std::move(renamed);
  }
}

} // namespace omasm
