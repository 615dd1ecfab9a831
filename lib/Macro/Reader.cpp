#include "Macro/Reader.h"

#include "Lex/Characters.h"

namespace omasm {

Line BodyReader::expand(const Body::Entry &entry, LineBuffer &into) {
  Line line = body.expand(entry, arguments, into);
  budget.chargeText(limits::bytesPerStep + line.size() + entry.endHole - entry.firstHole);
  return line;
}

bool BodyReader::next(Line &line) {
  if (index == body.entries().size())
    return false;
  const Body::Entry &entry = body.entries()[index];
  ++index;
  lineNumber = entry.number;
  opening = body.isCaseSensitive == identifiers.isCaseSensitive() ? entry.opening : nullptr;
  line = expand(entry, buffer);
  return true;
}

bool BodyReader::nextConditional(Line &line) {
  if (index != body.entries().size())
    index = body.entries()[index].nextBranch;
  return next(line);
}

bool BodyReader::skipPastEndIf(bool hasChosen) {
  assert(index != 0);
  const uint32_t end = body.entries()[index - 1].blockEnd;
  if (end < index || (!hasChosen && body.entries()[index].nextBranch != end))
    return false;
  index = end + 1;
  return true;
}

bool BodyReader::jumpTo(StringRef label) {
  LineBuffer scratch;
  for (auto [position, entry] : llvm::enumerate(body.entries())) {
    Line line = expand(entry, scratch);
    if (line.consume_front(":") && identifiers.same(skipBlanks(line), label)) {
      index = position;
      return true;
    }
  }
  return false;
}

} // namespace omasm
