// Statements do not report to the recorder. Whenever reading moves on, it looks at how far the
// segment has grown, and credits that to the line that was being read.
#include "Asm/Recorder.h"

#include "Code/Annotations.h"
#include "Lex/Characters.h"

namespace omasm {

using Span = Transcript::Span;
using MacroLines = ListingMode::MacroLines;

/// Whether a statement is a macro's call, or a word such as METHOD, which has no bytes of its own.
static bool standsForLines(const Token &first, const Token &second) {
  if (const auto *macro = dyn_cast_or_null<Macro>(first.meaning()))
    return !macro->isFunction;
  const bool declaresName = second.keyword != Keyword::None || second.is('=') || second.is(':') ||
                            isa_and_nonnull<TypeName>(second.meaning());
  const Identifier *word = first.identifier();
  return first.is(Keyword::End) || (word && !*word && !word->symbol && !declaresName);
}

Recorder::Recorder(Context &context, Input &input, Emitter &emitter, Instructions &instructions,
                   Procedures &procedures, Structures &structures)
    : transcript(context.arena), context(context), emitter(emitter), instructions(instructions),
      procedures(procedures), structures(structures), mode(context.settings.listing) {
  const ListingOptions &options = context.options.listing;
  mode.macroLines = options.everything ? MacroLines::All : MacroLines::WithResults;
  listsSkipped = options.everything || options.falseConditionals;
  transcript.title = options.title;
  page = {options.subtitle, static_cast<uint16_t>(options.pageLength),
          static_cast<uint16_t>(options.width)};
  transcript.firstPage = page;
  input.readObserver = this;
}

Place Recorder::here() const { return context.segment ? emitter.here() : Place(); }

void Recorder::enter(bool isMacro) {
  Transcript::Line line;
  if (!currents.empty()) {
    Current &outer = currents.back();
    catchUp();
    if (!outer.awaitsFunctions)
      flush(outer);
    line.macroDepth = outer.line.macroDepth + isMacro;
    line.isIncluded = outer.line.isIncluded || !isMacro;
  }
  currents.push_back({line});
}

void Recorder::leave() {
  assert(!currents.empty() && "each leave() has its enter()");
  catchUp();
  flush(currents.back());
  currents.pop_back();
}

void Recorder::read(StringRef text, bool isSkipped) {
  Current &current = currents.back();
  catchUp();
  flush(current);
  // The text of a macro's line lasts only until the next is read.
  if (current.line.macroDepth != 0) {
    current.copy.assign(text.data(), text.size());
    text = current.copy;
  }
  current.line.start = text.data();
  current.line.length = text.size();
  current.isPending = true;
  current.isListed = mode.listsLines;
  current.isSkipped = isSkipped;
}

void Recorder::continued(StringRef text) {
  Current &current = currents.back();
  if (!current.isPending || !current.line.start)
    return read(text, current.isSkipped);
  if (current.line.macroDepth == 0) {
    current.line.length = text.end() - current.line.start;
    return;
  }
  current.copy += '\n';
  current.copy += text;
  current.line.start = current.copy.data();
  current.line.length = current.copy.size();
}

void Recorder::opens(const Token &first, const Token &second) {
  Current &current = currents.back();
  current.awaitsFunctions = !standsForLines(first, second);
  current.line.isInstruction = mnemonicOf(first) != Mnemonic::None;
  current.isLabelled |= second.is(':');
  current.directive = second.is('=')       ? Keyword::Equ
                      : first.isFreeName() ? second.keyword
                                           : first.keyword;
  current.name = first.isFreeName() ? first.name : nullptr;
  if (!mode.listsNames && current.name && !current.name->symbol)
    transcript.unlistedNames.insert(current.name);
}

/// Credits what the segment has gained since the last call to the line that is being read.
void Recorder::catchUp() {
  const Place now = here();
  if (now == reached || isStopped)
    return;
  Place from = reached;
  reached = now;
  if (now.segment != from.segment) {
    from = now.segment ? now : from;
    return addSpan(from, from);
  }
  // A prologue comes with the first statement of its procedure, but stands before it.
  const Procedure *procedure = procedures.current();
  if (procedure && from == procedure->label->place && procedure->body.segment == from.segment &&
      procedure->body != from) {
    if (mode.listsLines)
      append({.result = Span{from, procedure->body.fragments, procedure->body.bytes}});
    from = procedure->body;
  }
  if (from != now)
    addSpan(from, now);
}

void Recorder::addSpan(Place start, Place end) {
  Current &current = currents.back();
  if (llvm::is_contained({Keyword::Align, Keyword::Even, Keyword::Org}, current.directive))
    return;
  if (const auto *earlier = std::get_if<Span>(&current.line.result);
      earlier && earlier->end() == start)
    start = earlier->start;
  current.line.result = Span{start, end.fragments, end.bytes};
  if (!current.isPending) { // its text has gone ahead
    current.line.start = nullptr;
    current.line.length = 0;
    current.isPending = true;
  }
}

/// For a line that has no bytes.
void Recorder::findResult(Current &current) {
  auto &result = current.line.result;
  const Symbol *symbol = current.name ? current.name->symbol : nullptr;
  if (structures.newFieldOffset) {
    result = Transcript::FieldOffset{*structures.newFieldOffset};
  } else if (current.directive == Keyword::Struct || current.directive == Keyword::Union) {
    if (const Type *named = typeNamedBy(symbol))
      result = named;
  } else if (namesText(current.directive) && current.directive != Keyword::Macro) {
    if (const auto *constant = dyn_cast_or_null<Constant>(symbol))
      result = constant->value;
    else if (const auto *text = dyn_cast_or_null<TextMacro>(symbol))
      result = context.arena.copy(StringRef(text->storage, text->length));
  } else if (reached.segment && llvm::is_contained({Keyword::Proc, Keyword::EndP, Keyword::Label},
                                                   current.directive)) {
    result = Span{reached, reached.fragments, reached.bytes};
  }
}

/// Enters a pending line in the transcript, if the listing directives want it there.
void Recorder::flush(Current &current) {
  if (!current.isPending)
    return;
  Transcript::Line &line = current.line;
  if (current.isLabelled && !line.hasResult() && reached.segment)
    line.result = Span{reached, reached.fragments, reached.bytes};
  const bool isWanted = line.macroDepth == 0 || mode.macroLines == MacroLines::All ||
                        (mode.macroLines == MacroLines::WithResults && line.hasResult());
  if (isWanted && (current.isListed || mode.listsLines) && (!current.isSkipped || listsSkipped) &&
      !isStopped) {
    if (!line.hasResult())
      findResult(current);
    if (line.macroDepth != 0 && line.start)
      line.start = context.arena.copy(line.text()).data();
    append(line);
  }
  structures.newFieldOffset.reset();
  line.result = {};
  line.isInstruction = false;
  current.isLabelled = false;
  current.isPending = false;
  current.awaitsFunctions = false;
  current.directive = Keyword::None;
  current.name = nullptr;
}

void Recorder::append(Transcript::Line line) {
  // Neighbours in a file that have nothing to show share an entry.
  if (!line.hasResult() && line.macroDepth == 0 && !transcript.lines.empty()) {
    Transcript::Line &last = transcript.lines.back();
    if (!last.hasResult() && last.macroDepth == 0 && last.text().end() == line.start) {
      last.length += line.length;
      return;
    }
  }
  transcript.lines.push_back(line);
}

void Recorder::stop() {
  catchUp();
  for (Current &current : llvm::reverse(currents))
    flush(current);
  isStopped = true;
}

void Recorder::placeAnnotations() {
  transcript.annotations.resize(emitter.sections.size());
  for (const Section &section : emitter.sections)
    transcript.annotations[section.index] = annotationsOf(section);
  transcript.generated = instructions.generatedTexts;
}

void Recorder::control(Keyword directive, Cursor operands) {
  using enum Keyword;
  if (directive == Page)
    setPage(operands);
  if (directive == List || directive == NoList || directive == ListAll)
    mode.listsLines = directive != NoList;
  if (directive == ListIf || directive == NoListIf || directive == ListAll)
    listsSkipped = directive != NoListIf;
  listsSkipped ^= directive == ToggleListIf;
  if (directive == ListMacro || directive == NoListMacro)
    mode.macroLines = directive == ListMacro ? MacroLines::WithResults : MacroLines::None;
  if (directive == ListMacroAll || directive == ListAll)
    mode.macroLines = MacroLines::All;
  if (directive == Cref || (directive == NoCref && operands.atEnd()))
    mode.listsNames = directive == Cref;
  while (directive == NoCref && !operands.atEnd())
    if (const Identifier *name = operands.take().identifier())
      transcript.unlistedNames.insert(name);
  // As in ml, /Sa overrules the source.
  if (context.options.listing.everything) {
    mode.listsLines = true;
    listsSkipped = true;
    mode.macroLines = MacroLines::All;
  }
}

/// `PAGE`, `PAGE +` or `PAGE [length] [, width]`. A listing never makes a source fail.
void Recorder::setPage(Cursor operands) {
  using Break = Transcript::Page::Break;
  const auto take = [&](uint16_t &setting, unsigned least) {
    if (!operands->is(TokenKind::Integer))
      return;
    const uint64_t value = operands.take().value;
    if (value == 0 || (value >= least && value <= 255))
      setting = value;
  };
  const Break before = operands.atEnd()    ? Break::Page
                       : operands->is('+') ? Break::Section
                                           : Break::None;
  take(page.length, 10);
  if (operands.accept(','))
    take(page.width, 60);
  append({.result = Transcript::Page{page.subtitle, page.length, page.width, before}});
}

void Recorder::setTitle(Keyword directive, StringRef text) {
  if (directive == Keyword::Title) {
    transcript.title = trimBlanks(text);
    return;
  }
  page.subtitle = context.arena.copy(trimBlanks(text));
  append({.result = page});
}

} // namespace omasm
