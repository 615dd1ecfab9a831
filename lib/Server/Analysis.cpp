#include "Server/Analysis.h"

#include "Basic/Messages.h"
#include "Code/Layout.h"
#include "Code/SectionWriter.h"
#include "Driver/JobRun.h"

namespace omasm::server {

/// The assembler drops a byte order mark, but an editor that sends one counts it as a column.
static std::string withMarkAsBlank(StringRef text) {
  return text.consume_front("\xEF\xBB\xBF") ? " " + text.str() : text.str();
}

static void blankOut(std::string &text, LineRange lines) {
  size_t start = 0;
  for (uint32_t line = 1; line <= lines.last && start < text.size(); ++line) {
    const size_t end = std::min(text.find_first_of("\r\n", start), text.size());
    if (lines.contains(line))
      std::fill_n(&text[start], end - start, ' ');
    start = end == text.size() ? end : skipLineEnd(&text[end]) - text.data();
  }
}

static Buffers buffersToAssemble(const Task &task) {
  Buffers buffers = task.buffers;
  Buffer &document = buffers.at(task.document);
  std::string text = withMarkAsBlank(*document.text);
  for (const Trace::Obstacle &obstacle : task.dropped)
    blankOut(text, obstacle.lines);
  document.text = std::make_shared<std::string>(std::move(text));
  return buffers;
}

Analysis::Analysis(Task given)
    : task(std::move(given)), fileSystem(buffersToAssemble(task)),
      sources(task.command.options, fileSystem), diagnostics(task.command.options, sources),
      assembly(task.command.options, sources, diagnostics, llvm::nulls()),
      context(assembly.context()), statements(assembly.statements()),
      trace(context, statements.preprocessor, statements.emitter, statements.labels,
            statements.procedures, task.document, task.patience) {
  diagnostics.keepsGoing = true;
  diagnostics.addConsumer(*this);
  reportingErrors(diagnostics,
                  [this] { module = assembly.run(sources.openMain(task.command.source)); });
  trace.finish();
  isListening = false;
  // An empty file has no line to be noticed by, and neither has one that is no text.
  for (const SourceFile *file : sources.files())
    if (!trace.document && pathOf(*file) == task.document)
      trace.document = file;

  if (task.dropped.empty() || !trace.document)
    return;
  std::string whole = withMarkAsBlank(*task.buffers.at(task.document).text);
  if (whole.size() == trace.document->text.size())
    documentText = std::move(whole.append(SourceFile::padding, '\0'));
}

void Analysis::consume(const Diagnostic &diagnostic) {
  if (!isListening)
    return;
  const Message &message = diagnostic.message;
  if (message.has(msg::Exhausts) || message.code == msg::nestingTooDeep.code)
    trace.noteRunaway({message, diagnostic.detail, {}, diagnostic.note});
  errors += message.isError();
  if (problems.size() < Patience().errors || message.isFatal()) {
    Diagnostic &kept = problems.emplace_back(diagnostic);
    kept.statement = {};
    kept.mark = {};
  }
  if (errors > task.patience.errors)
    throw Abort{msg::tooManyErrors};
}

StringRef Analysis::textOf(const SourceFile &file) const {
  if (&file == trace.document && !documentText.empty())
    return StringRef(documentText).drop_back(SourceFile::padding);
  return file.text;
}

StringRef Analysis::lineOf(const SourceFile &file, uint32_t line) {
  const StringRef text = sources.lineText(file, line);
  return text.data() ? textOf(file).substr(text.begin() - file.text.begin(), text.size()) : text;
}

uint32_t Analysis::lineNumberOf(Site site) {
  // The assembler counts no more lines than the protocol does, and nearly always as many.
  uint32_t line = positionsIn(*site.file).of(site.text.begin()).line + 1;
  const auto startsLater = [&] {
    const char *start = lineOf(*site.file, line).data();
    return !start || start > site.text.begin();
  };
  while (line > 1 && startsLater())
    --line;
  return line;
}

const Positions &Analysis::positionsIn(const SourceFile &file) {
  return positions.try_emplace(&file, textOf(file)).first->second;
}

const std::string &Analysis::pathOf(const SourceFile &file) {
  std::string &path = paths[&file];
  if (path.empty())
    path = canonicalPath(file.path);
  return path;
}

std::vector<std::string> Analysis::pathsRead() {
  std::vector<std::string> result;
  for (const SourceFile *file : sources.files())
    result.push_back(pathOf(*file));
  return result;
}

lsp::Location Analysis::locate(Site site) {
  const std::string &path = pathOf(*site.file);
  const lsp::Range range = positionsIn(*site.file).of(site.text);
  if (const auto open = task.buffers.find(path); open != task.buffers.end())
    return {open->second.uri, range};
  if (site.file->isBuiltIn)
    return {{}, range};
  return {uriOf(path), range};
}

Site Analysis::siteOf(const SourceRange &range) {
  const StringRef line = lineOf(*range.file, range.line);
  if (!line.data()) // ml counts one line too many for some
    return {range.file, textOf(*range.file).rtrim().take_back(0)};
  return {range.file, range.begin == range.end ? line.trim() : line.slice(range.begin, range.end)};
}

namespace {

/// Without a module there are no symbols, so each section stands for its own.
struct NoSymbols final : SymbolResolver {
  uint32_t symbolOf(const Label &) override { return 0; }
  SymbolReference referenceTo(const Label &label) override {
    constexpr uint32_t noSection = 0xFF'FFFF;
    if (!label.isDefined())
      return {noSection, 0};
    return {label.place.segment->index, static_cast<int32_t>(label.place.offset())};
  }
  bool isFunction(const Label &label) const override { return label.isProcedure; }
  AddressFrame frameOf(const Fixup &) override { return {}; }
};

} // namespace

/// Errors stop the layout before it has fitted an ORG, and may come when a section has been taken.
static bool canBeWritten(const Section &section) {
  constexpr uint32_t largest = 16 << 20;
  const auto isUnfit = [&](const Fragment &fragment) {
    return fragment.kind == Fragment::Kind::Origin || fragment.position > section.chunk.size();
  };
  return section.chunk.size() < largest && llvm::none_of(section.fragments, isUnfit);
}

void Analysis::writeSections() {
  writtenAfterErrors.emplace();
  if (diagnostics.hasAborted() || errors > task.patience.errors ||
      !llvm::all_of(statements.emitter.sections, canBeWritten))
    return;
  reportingErrors(diagnostics, [this] {
    settleLayout(context, statements.emitter, statements.deferred);
    NoSymbols symbols;
    for (Section &section : statements.emitter.sections)
      if (canBeWritten(section))
        writtenAfterErrors->emplace(&section, writeSection(context, section, symbols));
  });
}

bool Analysis::leadsTo(const Module::Relocation &relocation, Place place) const {
  if (!module)
    return relocation.symbol == place.segment->index && relocation.addend == place.offset();
  const Module::Symbol &symbol = module->symbols[relocation.symbol];
  return symbol.isDefined() && symbol.index == place.segment->index &&
         symbol.value + relocation.addend == place.offset();
}

const Module::Section *Analysis::contentsOf(const Segment &segment) {
  if (module)
    return segment.index < module->sections.size() ? &module->sections[segment.index] : nullptr;
  if (!writtenAfterErrors)
    writeSections();
  const auto found = writtenAfterErrors->find(&segment);
  return found == writtenAfterErrors->end() ? nullptr : &found->second;
}

} // namespace omasm::server
