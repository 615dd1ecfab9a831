// A report's first line is exactly ml's, since editors and build tools read it. The lines under it
// are for people. They are indented and never say "error", so that no tool takes them for more.
#include "Basic/Diagnostics.h"

#include "Basic/Excerpt.h"
#include "Basic/Messages.h"

#include "llvm/Support/raw_ostream.h"

namespace omasm {

using llvm::raw_ostream;

void fail(const Message &message, const Twine &detail) { failAt({}, message, detail); }

void failAt(StringRef culprit, const Message &message, const Twine &detail) {
  throw Error{message, detail.str(), culprit, {}};
}

namespace {

constexpr unsigned errorLimit = 100;
constexpr size_t longestDetail = 1000;
constexpr size_t chainEndLength = 4;

void printMessage(raw_ostream &out, const Error &error) {
  const Message &message = error.message;
  out.changeColor(message.isWarning() ? raw_ostream::MAGENTA : raw_ostream::RED, true);
  out << (message.isFatal() ? "fatal error" : message.isWarning() ? "warning" : "error");
  out << " A" << message.code << ':';
  out.resetColor().changeColor(raw_ostream::SAVEDCOLOR, true) << ' ' << message.text;
  if (!error.detail.empty()) {
    printSafely(out << " : ", StringRef(error.detail).take_front(longestDetail));
    out << (error.detail.size() > longestDetail ? "..." : "");
  }
  out.resetColor() << '\n';
}

} // namespace

Diagnostics::Diagnostics(const Options &options, const Sources &sources, raw_ostream &out)
    : options(options), sources(sources), out(out) {}

void Diagnostics::report(const Error &error, Location place, StringRef line) {
  if (error.place.frame) {
    place = error.place;
    line = {};
  }
  const Message &message = error.message;
  if (message.isWarning()) {
    if ((message.code / 1000) - 3 > options.warningLevel)
      return;
    warned = true;
  } else if (++errors > errorLimit && !message.isFatal()) {
    report({msg::tooManyErrors}, place, line);
  }

  printHeading(out, error, place);
  if (options.listing.enabled) {
    const char *text = place.frame ? lineAt(sources.inFile(place)).data() : nullptr;
    llvm::raw_string_ostream heading(kept.emplace_back("", text, message.isWarning()).heading);
    printHeading(heading, error, place);
  }
  printExcerpt(out, line.empty() && place.frame ? lineAt(place) : line, error);
  if (!error.note.empty()) {
    out.indent(2).changeColor(raw_ostream::CYAN, true) << "note:";
    printSafely(out.resetColor() << ' ', StringRef(error.note).take_front(longestDetail));
    out << '\n';
  }
  printChain(place);
  if (message.isFatal())
    throw Abort();
}

void Diagnostics::printHeading(raw_ostream &to, const Error &error, Location place) const {
  if (place.frame) {
    const Location outer = sources.inFile(place);
    to << sources.frame(outer).file->path << '(' << outer.line << ") : ";
  } else {
    to << "MASM : ";
  }
  printMessage(to, error);
}

StringRef Diagnostics::lineAt(Location place) {
  const SourceFile *file = sources.frame(place).file;
  if (!file || place.line == 0)
    return {};
  lineStarts.resize(sources.files().size(), {0});
  std::vector<uint32_t> &starts = lineStarts[file->index];
  const StringRef text = file->text;
  while (starts.size() <= place.line && starts.back() < text.size())
    starts.push_back(std::min(text.find('\n', starts.back()), text.size()) + 1);
  return place.line < starts.size() ? text.slice(starts[place.line - 1], starts[place.line] - 1)
                                    : StringRef();
}

void Diagnostics::printChain(Location place) {
  SmallVector<Location> chain;
  for (; place.frame && sources.frame(place).caller.frame; place = sources.frame(place).caller)
    chain.push_back(place);

  for (size_t depth = 0; depth < chain.size(); ++depth) {
    if (depth == chainEndLength && chain.size() > (2 * chainEndLength) + 1) {
      out << "  ... and " << chain.size() - (2 * chainEndLength) << " more\n";
      depth = chain.size() - chainEndLength;
    }
    const Frame &frame = sources.frame(chain[depth]);
    const Location shown = frame.macro ? chain[depth] : frame.caller;
    if (!frame.macro)
      out << "  included from ";
    else if (*frame.macro)
      out << "  in macro " << frame.macro << ", at ";
    else
      out << "  in a repeat block, at ";
    const SourceFile *file = sources.frame(shown).file;
    out << (file ? StringRef(file->path) : "a generated text") << ':' << shown.line << '\n';
  }
}

} // namespace omasm
