// The open documents, and the thread that keeps an analysis of each up to date.
//
// After an edit, a document is first assembled with little patience, which suffices for nearly
// every source and is all that a request ever waits for. One that needs more is then assembled in
// full, until that ends or the next edit cancels it.
#pragma once

#include "Server/Analysis.h"

#include "llvm/Support/thread.h"

#include <condition_variable>
#include <functional>
#include <mutex>

namespace omasm::server {

class Documents {
public:
  /// It is called on the other thread. A document that has been closed has no version.
  using Publisher =
      std::function<void(const lsp::URIForFile &, std::optional<int64_t> version, json::Array)>;

  explicit Documents(Publisher publish);
  ~Documents();

  void setRoot(StringRef folder);
  /// Opens or changes a document.
  void update(const lsp::URIForFile &uri, std::string text, int64_t version);
  void close(const lsp::URIForFile &uri);
  /// Files on disk have changed, and with them perhaps options or who includes what.
  void reconsiderAll();

  // These two give null for a document that is not open.
  std::shared_ptr<const std::string> textOf(const lsp::URIForFile &uri);
  /// Of its latest text.
  std::shared_ptr<Analysis> analysisOf(const lsp::URIForFile &uri);
  Project projectOf(const Analysis &analysis);

private:
  enum class Progress : uint8_t { Stale, Provisional, Done };

  struct Document {
    int64_t version = 0;
    Progress progress = Progress::Stale;
    std::optional<Command> command;
    std::shared_ptr<Analysis> analysis;
    std::vector<std::string> filesRead;
  };
  using Lock = std::unique_lock<std::mutex>;

  void invalidateReadersOf(const std::string &path);
  void work();
  const std::string *choose() const;
  void assemble(const std::string &path, Lock &lock);

  Publisher publish;
  std::mutex mutex; // for all below
  std::condition_variable changed;
  std::string root;
  Buffers buffers;
  std::map<std::string, Document> documents;
  std::string mostUrgent;
  std::vector<lsp::URIForFile> closed;
  std::atomic<bool> isCancelled = false;
  bool isStopping = false;
  llvm::thread worker;
};

} // namespace omasm::server
