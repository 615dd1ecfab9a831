#include "Server/MadeText.h"

#include "Server/Text.h"

namespace omasm::server {

void MadeText::add(StringRef text, StringRef written) {
  constexpr size_t mostKept = 2 << 20;
  if (all.size() + text.size() >= mostKept) {
    isComplete = false;
    return;
  }
  all.append(text).push_back('\n');
  pieces.push_back({static_cast<uint32_t>(all.size()), written});
}

static unsigned countName(StringRef text, StringRef name) {
  unsigned count = 0;
  for (size_t at = findWord(text, name); at != StringRef::npos; at = findWord(text, name, at + 1))
    ++count;
  return count;
}

bool MadeText::mayHave(StringRef name) const {
  if (!isComplete)
    return true;
  uint32_t start = 0;
  for (const auto &[end, written] : pieces) {
    const unsigned count = countName(StringRef(all).slice(start, end), name);
    if (count != 0 && count > countName(written, name))
      return true;
    start = end;
  }
  return false;
}

} // namespace omasm::server
