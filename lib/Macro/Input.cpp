#include "Macro/Input.h"

namespace omasm {

Input::Scope::Scope(Input &input, Reader &reader, const SourceFile *file, const char *macro)
    : nesting(input.depth), input(input), outerReader(input.current),
      outerOrigin(input.context.origin) {
  reader.frame = input.context.sources.enter({outerOrigin.location, file, macro});
  input.current = &reader;
  if (input.readObserver)
    input.readObserver->enter(macro);
}

Input::Scope::~Scope() {
  assert(input.current && input.current != outerReader && "scopes nest");
  if (input.readObserver)
    input.readObserver->leave();
  input.context.sources.leave(input.current->frame);
  input.current = outerReader;
  input.context.origin = outerOrigin;
}

bool Input::skipCommentBlock(Line operand) {
  bool isClosed = current->skipCommentBlock(operand);
  if (StringRef block = current->typed({}); readObserver && !block.empty())
    readObserver->continued(block);
  return isClosed;
}

Line Input::joinContinuation(Line line, LineBuffer &buffer) {
  if (!isContinued(line))
    return line;
  buffer += line;
  context.origin.line = {}; // the reader is about to reuse that text
  for (Line more = line; isContinued(more) && current->next(more);) {
    buffer += ' ';
    buffer += more;
    if (readObserver)
      readObserver->continued(current->typed(more));
  }
  return buffer.line();
}

} // namespace omasm
