#include "Server/Documents.h"

#include "Server/Analyzer.h"
#include "Server/Features.h"

namespace omasm::server {

/// The limits on nesting in a source count on it.
constexpr std::optional<unsigned> stackSize = 16U << 20;

Documents::Documents(Publisher publish)
    : publish(std::move(publish)), worker(stackSize, [this] { work(); }) {}

Documents::~Documents() {
  Lock lock(mutex);
  isStopping = true;
  isCancelled = true;
  changed.notify_all();
  lock.unlock();
  worker.join();
}

void Documents::setRoot(StringRef folder) {
  const Lock lock(mutex);
  root = canonicalPath(folder);
}

void Documents::invalidateReadersOf(const std::string &path) {
  for (auto &[own, document] : documents)
    if (own == path || llvm::is_contained(document.filesRead, path))
      document.progress = Progress::Stale;
  isCancelled = true;
  changed.notify_all();
}

void Documents::update(const lsp::URIForFile &uri, std::string text, int64_t version) {
  const std::string path = canonicalPath(uri.file());
  const Lock lock(mutex);
  buffers[path] = {uri, std::make_shared<std::string>(std::move(text))};
  documents[path].version = version;
  mostUrgent = path;
  invalidateReadersOf(path);
}

void Documents::close(const lsp::URIForFile &uri) {
  const std::string path = canonicalPath(uri.file());
  const Lock lock(mutex);
  buffers.erase(path);
  documents.erase(path);
  closed.push_back(uri);
  invalidateReadersOf(path);
}

void Documents::reconsiderAll() {
  const Lock lock(mutex);
  for (Document &document : llvm::make_second_range(documents)) {
    document.command.reset();
    document.progress = Progress::Stale;
  }
  isCancelled = true;
  changed.notify_all();
}

std::shared_ptr<const std::string> Documents::textOf(const lsp::URIForFile &uri) {
  const Lock lock(mutex);
  const auto found = buffers.find(canonicalPath(uri.file()));
  return found == buffers.end() ? nullptr : found->second.text;
}

std::shared_ptr<Analysis> Documents::analysisOf(const lsp::URIForFile &uri) {
  Lock lock(mutex);
  const auto found = documents.find(canonicalPath(uri.file()));
  if (found == documents.end())
    return nullptr;
  mostUrgent = found->first;
  const Document &document = found->second; // only this thread closes it
  changed.wait(lock, [&] { return document.progress != Progress::Stale; });
  return document.analysis;
}

Project Documents::projectOf(const Analysis &analysis) {
  const Lock lock(mutex);
  return {root, analysis.task.document, buffers};
}

/// The path of the document to assemble next, or null.
const std::string *Documents::choose() const {
  for (const Progress progress : {Progress::Stale, Progress::Provisional}) {
    const std::string *chosen = nullptr;
    for (const auto &[path, document] : documents)
      if (document.progress == progress && (!chosen || path == mostUrgent))
        chosen = &path;
    if (chosen)
      return chosen;
  }
  return nullptr;
}

void Documents::work() {
  Lock lock(mutex);
  for (;;) {
    changed.wait(lock, [this] { return isStopping || !closed.empty() || choose(); });
    if (isStopping)
      return;
    if (closed.empty()) {
      assemble(std::string(*choose()), lock);
      continue;
    }
    const lsp::URIForFile uri = closed.back();
    closed.pop_back();
    lock.unlock();
    publish(uri, std::nullopt, {});
    lock.lock();
  }
}

/// A source that no longer includes the document cannot speak for it.
static std::shared_ptr<Analysis> analyzeAnew(StringRef root, Task task, bool hasCommand) {
  if (hasCommand)
    if (std::shared_ptr<Analysis> analysis = analyze(task);
        analysis->trace.document || *task.patience.isCancelled)
      return analysis;
  Task quick = task;
  quick.patience.expansions = quickExpansions;
  task.command = findCommand(root, quick);
  return analyze(std::move(task));
}

/// The lock is held on entry and on return, but not in between.
void Documents::assemble(const std::string &path, Lock &lock) {
  const Document &before = documents.at(path);
  const bool hasCommand = before.command.has_value();
  const int64_t version = before.version;
  const lsp::URIForFile uri = buffers.at(path).uri;
  const std::string folder = root;
  Task task{path, before.command.value_or(Command()), buffers, {.isCancelled = &isCancelled}};
  const bool isQuick = before.progress == Progress::Stale;
  if (isQuick)
    task.patience.expansions = quickExpansions;
  isCancelled = false;
  lock.unlock();

  std::shared_ptr<Analysis> analysis = analyzeAnew(folder, std::move(task), hasCommand);
  const bool isDone = !isQuick || !isProvisional(*analysis);
  json::Array diagnostics = diagnosticsOf(*analysis);
  std::vector<std::string> filesRead = analysis->pathsRead();

  lock.lock();
  if (isCancelled)
    return;
  Document &document = documents.at(path);
  document.progress = isDone ? Progress::Done : Progress::Provisional;
  document.command = analysis->task.command;
  document.filesRead = std::move(filesRead);
  std::swap(document.analysis, analysis);
  lock.unlock();
  changed.notify_all();
  if (isDone)
    publish(uri, version, std::move(diagnostics));
  analysis.reset();
  lock.lock();
}

} // namespace omasm::server
