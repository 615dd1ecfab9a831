#include "Lower/ControlFlow.h"

#include "Basic/Messages.h"
#include "Lower/Messages.h"

namespace omasm {

Label &ControlFlow::ensure(Label *&label) {
  if (!label)
    label = &instructions.newLabel();
  return *label;
}

void ControlFlow::place(Label *label) {
  if (label)
    instructions.place(*label);
}

ControlFlow::Block &ControlFlow::innermost(Keyword opening) {
  if (blocks.empty())
    fail(msg::outsideControlBlock);
  if (blocks.back().opening != opening)
    fail(msg::outsideControlBlock, "another kind of block is open");
  return blocks.back();
}

void ControlFlow::expectClosed() {
  if (!blocks.empty())
    fail(msg::unmatchedBlock, "a .IF, .WHILE or .REPEAT is still open");
}

void ControlFlow::assemble(Keyword directive, Cursor tokens) {
  emitter.section();
  instructions.monitor.text.replaceStatement();
  const PlainText::Lowering lowering(instructions.monitor.text);
  if (blocks.size() > limits::nesting)
    fail(msg::nestingTooDeep);
  conditions.placed.clear();
  if (directive != Keyword::DotElse && directive != Keyword::DotElseIf)
    closed.clear();
  switch (directive) {
  case Keyword::DotIf:
    blocks.emplace_back(directive);
    return conditions.jumpIf(false, tokens, ensure(blocks.back().next));
  case Keyword::DotRepeat:
    blocks.emplace_back(directive);
    place(&ensure(blocks.back().top));
    return tokens.expectEnd();
  case Keyword::DotWhile:
    return openWhile(tokens);
  case Keyword::DotElseIf:
  case Keyword::DotElse:
    return nextArm(directive, tokens);
  case Keyword::DotBreak:
  case Keyword::DotContinue:
    return leaveRound(directive, tokens);
  default:
    return close(directive, tokens);
  }
}

/// The test stands at the bottom of the loop, so its tokens are kept until the .ENDW.
void ControlFlow::openWhile(Cursor tokens) {
  Block &block = blocks.emplace_back(Keyword::DotWhile);
  ensure(block.top);
  if (tokens.atEnd()) { // false in ml, though an empty .IF is true
    instructions.jump(Mnemonic::Jmp, ensure(block.next));
    return place(block.top);
  }
  Conditions::checkForm(tokens);
  if (conditions.isNonzeroConstant(tokens))
    block.next = block.top;
  else
    instructions.jump(Mnemonic::Jmp, ensure(block.next));
  block.condition = captureTokens(evaluator, tokens);
  place(block.top);
}

void ControlFlow::nextArm(Keyword directive, Cursor tokens) {
  Block &block = innermost(Keyword::DotIf);
  if (!block.next)
    fail(msg::secondRunTimeElse);
  // Jumps out of an inner block that would land on this jump go to its target instead.
  for (Label *label : std::exchange(closed, {})) {
    if (label && label->place == emitter.here()) {
      label->place = {};
      block.sharingExit.push_back(label);
    }
  }
  instructions.jump(Mnemonic::Jmp, ensure(block.exit));
  place(block.next);
  block.next = nullptr;
  if (directive == Keyword::DotElse)
    return tokens.expectEnd();
  conditions.jumpIf(false, tokens, ensure(block.next));
}

void ControlFlow::close(Keyword directive, Cursor tokens) {
  Block block = std::move(innermost(directive == Keyword::DotEndIf  ? Keyword::DotIf
                                    : directive == Keyword::DotEndW ? Keyword::DotWhile
                                                                    : Keyword::DotRepeat));
  blocks.pop_back();
  if (block.next != block.top)
    place(block.next);
  if (directive == Keyword::DotUntil)
    conditions.jumpIf(false, tokens, *block.top);
  else if (directive == Keyword::DotUntilCxz)
    conditions.loopUntil(tokens, *block.top);
  else
    tokens.expectEnd();

  if (block.condition.tokens) {
    // As in ml, a mistake counts as one of this line. The .WHILE is shown with it.
    StringRef end = std::exchange(context.origin.line, block.condition.origin.line);
    const Environment *atEnd = context.keepEnvironment();
    context.restoreEnvironment(block.condition.environment);
    try {
      conditions.jumpIf(true, Cursor(block.condition.tokens), *block.top);
    } catch (const Error &error) {
      context.report(error);
    }
    context.restoreEnvironment(atEnd);
    context.origin.line = end;
  }
  closed.assign(block.sharingExit.begin(), block.sharingExit.end());
  closed.push_back(block.exit);
  for (Label *label : closed)
    place(label);
  closed.append(conditions.placed);
  if (directive == Keyword::DotEndIf)
    closed.push_back(block.next);
}

void ControlFlow::leaveRound(Keyword directive, Cursor tokens) {
  auto loop = llvm::find_if(llvm::reverse(blocks), [](const Block &block) { return block.top; });
  if (loop == blocks.rend())
    fail(msg::outsideControlBlock);
  Label &target = ensure(directive == Keyword::DotBreak ? loop->exit : loop->next);
  if (tokens.accept(Keyword::DotIf))
    return conditions.jumpIf(true, tokens, target);
  tokens.expectEnd();
  instructions.jump(Mnemonic::Jmp, target);
}

} // namespace omasm
