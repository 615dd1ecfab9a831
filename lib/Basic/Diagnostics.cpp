#include "Basic/Diagnostics.h"

#include "Basic/CharacterClasses.h"
#include "Basic/Messages.h"

namespace omasm {

void fail(const Message &message, const Twine &detail) { failAt({}, message, detail); }

void failAt(StringRef culprit, const Message &message, const Twine &detail) {
  throw Error{message, detail.str(), culprit, {}};
}

StringRef Culprit::placeIn(StringRef line) const {
  const size_t offset = address - reinterpret_cast<uintptr_t>(line.data());
  if (!address || offset > line.size() || !line.substr(offset).starts_with(text))
    return {};
  return line.substr(offset, text.size());
}

/// Where `part` is in `line`: at its own place if it points there, or else where the line first has
/// it as a word. Null if neither.
static StringRef findPart(StringRef part, StringRef line) {
  if (const StringRef own = Culprit(part).placeIn(line); own.data())
    return own;
  if (part.empty())
    return {};

  const auto inWord = [&](size_t at) { return at < line.size() && continuesName(line[at]); };
  for (size_t at = line.find(part); at != StringRef::npos; at = line.find(part, at + 1))
    if (!inWord(at - 1) && !inWord(at + part.size()))
      return line.substr(at, part.size());
  return {};
}

/// The innermost place in a file where the misspelt name stands. It has none if a macro built it.
static std::optional<Diagnostic::FixIt> findFixIt(const Diagnostic &diagnostic, const Hint &hint) {
  if (hint.replacement.empty())
    return std::nullopt;
  for (const Diagnostic::Step &step : diagnostic.chain)
    if (step.kind != Diagnostic::Step::Kind::Include && step.range.text() == hint.misspelt)
      return {{step.range, hint.replacement}};
  if (diagnostic.range.text() == hint.misspelt)
    return {{diagnostic.range, hint.replacement}};
  return std::nullopt;
}

void Diagnostics::report(const Error &error, Location place, StringRef statement) {
  constexpr unsigned errorLimit = 100;
  if (error.place.frame) {
    place = error.place;
    statement = {};
  }
  const Message &message = error.message;
  if (!shows(message) || isRepeated(message, place))
    return;
  warned |= message.severity() == Severity::Warning;
  errors += message.isError();
  const bool isSurvived =
      keepsGoing && (message.has(msg::FollowsLoss) || message.code == msg::cannotOpenFile.code);
  const bool aborts = message.isFatal() && !isSurvived;
  aborted |= aborts;
  if (message.severity() == Severity::Error && errors > errorLimit && !keepsGoing)
    report({msg::tooManyErrors}, place, statement);

  const Diagnostic diagnostic = describe(error, place, statement);
  for (DiagnosticConsumer *consumer : consumers)
    consumer->consume(diagnostic);
  if (aborts)
    throw Abort{message};
}

bool Diagnostics::isRepeated(const Message &message, Location place) {
  if (message.severity() != Severity::Note && !message.has(msg::OncePerLine))
    return false;
  place = sources.inFile(place);
  const bool isNew = given.insert({message.text, sources.frame(place).file, place.line}).second;
  return !isNew && place.frame;
}

SourceRange Diagnostics::rangeOf(StringRef culprit, Location place) {
  SourceRange range{sources.frame(place).file, place.line};
  if (!range.file)
    return range;
  range.lineText = sources.lineText(*range.file, place.line);
  StringRef part = findPart(culprit, range.lineText);
  if (!part.data())
    part = range.lineText.trim();
  range.begin = part.begin() - range.lineText.begin();
  range.end = range.begin + part.size();
  return range;
}

Diagnostic Diagnostics::describe(const Error &error, Location place, StringRef statement) {
  Diagnostic diagnostic{.message = error.message, .detail = error.detail, .note = error.note.text};
  diagnostic.statement = statement.empty() ? rangeOf({}, place).lineText : statement;
  diagnostic.mark = error.culprit.placeIn(diagnostic.statement);
  if (!diagnostic.mark.data())
    diagnostic.mark = findPart(error.detail, diagnostic.statement);
  if (!diagnostic.mark.data())
    diagnostic.mark = findPart(error.note.misspelt, diagnostic.statement);
  diagnostic.range = rangeOf(diagnostic.mark, sources.inFile(place));

  using enum Diagnostic::Step::Kind;
  for (; sources.frame(place).caller.frame; place = sources.frame(place).caller) {
    const Frame &frame = sources.frame(place);
    if (frame.macro)
      diagnostic.chain.push_back(
          {*frame.macro ? Macro : RepeatBlock, frame.macro, rangeOf(diagnostic.mark, place)});
    else
      diagnostic.chain.push_back({Include, {}, rangeOf({}, frame.caller)});
  }
  diagnostic.fixIt = findFixIt(diagnostic, error.note);
  return diagnostic;
}

} // namespace omasm
