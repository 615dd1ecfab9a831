#include "Macro/Conditionals.h"

#include "Lex/Characters.h"
#include "Macro/Messages.h"

namespace omasm {

Keyword openingKeyword(Context &context, Line line) {
  line.consume_front("%");
  return context.lexer(line).next().keyword;
}

void Conditionals::branch(Keyword directive, Line operand) {
  if (opensConditional(directive))
    blocks.emplace_back();
  else if (blocks.empty())
    fail(msg::unmatchedBlock, "no IF is open");
  LineBuffer buffer;
  while (!enters(directive, operand)) {
    if (blocks.empty())
      return;
    if (input.skipPastEndIf(blocks.back().hasChosen))
      return blocks.pop_back();
    if (!skipToBranch(directive, operand, buffer))
      return; // the end of the macro, or of the source, finds the block open
  }
}

/// Whether the lines after a directive of the innermost block are to be assembled.
bool Conditionals::enters(Keyword directive, Line operand) {
  assert(!blocks.empty());
  size_t block = blocks.size() - 1; // a predicate may call a macro that opens more
  if (directive == Keyword::EndIf) {
    blocks.pop_back();
    expander.expectEnd(operand);
    return true;
  }
  try {
    const Block before = blocks[block];
    blocks[block] = {.hasChosen = true, .hasElse = directive == Keyword::Else};
    if (before.hasElse)
      fail(msg::secondElse);
    if (before.hasChosen)
      return false;
    Keyword first = opensConditional(directive) ? Keyword::If : Keyword::ElseIf;
    bool chosen =
        directive == Keyword::Else || predicates.holds(Predicate(directive - first), operand);
    expander.expectEnd(operand);
    if (block >= blocks.size())
      fail(msg::unmatchedBlock, "the condition closed its own IF");
    blocks[block].hasChosen = chosen;
    return chosen;
  } catch (const Error &error) {
    // No branch is taken, so that one mistake gives one error.
    context.report(error);
    return false;
  }
}

/// Takes the first word of the latest line.
Keyword Conditionals::takeKeyword(Line &line) {
  if (const Identifier *word = input.reader().opening) {
    line = line.drop_front(word->length);
    return word->keyword;
  }
  Lexer lexer = context.lexer(line);
  const Keyword keyword = lexer.next().keyword;
  line = lexer.rest();
  return keyword;
}

/// Skips to the next directive of the innermost block.
bool Conditionals::skipToBranch(Keyword &directive, Line &operand, LineBuffer &buffer) {
  unsigned inner = 0;
  for (Line line; input.nextConditional(line);) {
    const bool expands = line.consume_front("%");
    directive = takeKeyword(line);
    if (directive == Keyword::Comment) {
      input.skipCommentBlock(skipBlanks(line));
    } else if (opensConditional(directive)) {
      ++inner;
    } else if (isConditional(directive) && inner) {
      inner -= directive == Keyword::EndIf;
    } else if (isConditional(directive)) {
      if (input.readObserver)
        input.readObserver->resume();
      operand = line;
      if (expands && !blocks.back().hasChosen) {
        buffer.clear();
        expander.expand(operand, buffer, Expander::Mode::Percent);
        operand = buffer.line();
      }
      return true;
    }
  }
  return false;
}

void Conditionals::expectClosed() const {
  if (!blocks.empty())
    fail(msg::unmatchedBlock, "IF has no ENDIF");
}

} // namespace omasm
