// Reads each message and hands it to the feature that answers it. LLVM frames and writes the
// messages and has their types, but its own loop ends at one that is malformed.
#include "Server/Server.h"

#include "Server/Documents.h"
#include "Server/Features.h"

#include "llvm/Support/LSP/Transport.h"

namespace omasm::server {
namespace {

using lsp::ErrorCode;

/// The error that a request is answered with.
struct Failure {
  ErrorCode code;
  std::string message;
};

template <class Parameters> Parameters decode(const json::Value &raw) {
  Parameters parameters;
  json::Path::Root root("params");
  if (!fromJSON(raw, parameters, root))
    throw Failure{ErrorCode::InvalidParams, toString(root.getError())};
  return parameters;
}

json::Object capabilities() {
  using json::Array;
  using json::Object;
  return Object{
      {"textDocumentSync",
       Object{{"openClose", true},
              {"change", static_cast<int>(lsp::TextDocumentSyncKind::Incremental)},
              {"save", true}}},
      {"codeActionProvider", Object{{"codeActionKinds", Array{lsp::CodeAction::kQuickFix}}}},
      {"completionProvider", Object{{"triggerCharacters", Array{"."}}}},
      {"definitionProvider", true},
      {"documentSymbolProvider", true},
      {"hoverProvider", true},
      {"implementationProvider", true},
      {"referencesProvider", true},
      {"renameProvider", Object{{"prepareProvider", true}}},
      {"semanticTokensProvider", Object{{"legend", semanticTokenLegend()}, {"full", true}}},
      {"signatureHelpProvider", Object{{"triggerCharacters", Array{",", "("}}}},
  };
}

class Server {
public:
  Server(std::FILE *in, llvm::raw_ostream &out) : input(in), transport(in, out) {}
  int run();

private:
  enum class Phase : uint8_t { Uninitialized, Serving, ShutDown };

  void receive(StringRef text);
  void reply(json::Value id, llvm::function_ref<json::Value()> compute);
  json::Value call(StringRef method, const json::Value &parameters);
  json::Value initialize(const json::Value &parameters);
  json::Value answer(StringRef method, const json::Value &parameters);
  void notify(StringRef method, const json::Value &parameters);
  void change(const lsp::DidChangeTextDocumentParams &parameters);
  void publish(const lsp::URIForFile &uri, std::optional<int64_t> version, json::Array diagnostics);

  lsp::JSONTransportInputOverFile input;
  lsp::JSONTransport transport;
  std::mutex outputMutex;
  Phase phase = Phase::Uninitialized;
  bool hasExited = false;
  Documents documents{std::bind_front(&Server::publish, this)};
};

int Server::run() {
  std::string text;
  while (!hasExited && !input.isEndOfInput() && !input.hasError())
    if (succeeded(input.readMessage(text)))
      receive(text);
  return hasExited && phase == Phase::ShutDown ? 0 : 1;
}

void Server::receive(StringRef text) {
  const auto reject = [this](json::Value id, ErrorCode code, const std::string &reason) {
    reply(std::move(id), [&]() -> json::Value { throw Failure{code, reason}; });
  };
  llvm::Expected<json::Value> parsed = json::parse(text);
  if (!parsed)
    return reject(nullptr, ErrorCode::ParseError, toString(parsed.takeError()));
  json::Object *message = parsed->getAsObject();
  if (!message)
    return reject(nullptr, ErrorCode::InvalidRequest, "a message is an object");
  if (message->get("result") || message->get("error")) // the server asks nothing
    return;
  const json::Value &parameters = (*message)["params"];
  const json::Value *id = message->get("id");
  const std::optional<StringRef> method = message->getString("method");
  if (!method || message->getString("jsonrpc") != "2.0")
    return reject(id ? *id : nullptr, ErrorCode::InvalidRequest,
                  "a message has a method, and jsonrpc \"2.0\"");
  if (id)
    return reply(*id, [&] { return call(*method, parameters); });
  try {
    notify(*method, parameters);
  } catch (const Failure &failure) { // there is no way to answer it
    llvm::errs() << "omasm-lsp: " << *method << ": " << failure.message << '\n';
  }
}

void Server::reply(json::Value id, llvm::function_ref<json::Value()> compute) {
  const auto attempt = [&]() -> llvm::Expected<json::Value> {
    try {
      return compute();
    } catch (const Failure &failure) {
      return llvm::make_error<lsp::LSPError>(toUtf8(failure.message), failure.code);
    } catch (const Refusal &refusal) {
      return llvm::make_error<lsp::LSPError>(refusal.reason, ErrorCode::RequestFailed);
    } catch (const Error &error) { // one of the assembler's limits
      return llvm::make_error<lsp::LSPError>(error.message.text, ErrorCode::RequestFailed);
    } catch (const Abort &abort) {
      return llvm::make_error<lsp::LSPError>(abort.cause.text, ErrorCode::RequestFailed);
    }
  };
  llvm::Expected<json::Value> result = attempt();
  const std::lock_guard lock(outputMutex);
  transport.reply(std::move(id), std::move(result));
}

json::Value Server::initialize(const json::Value &parameters) {
  const json::Object *fields = parameters.getAsObject();
  if (!fields)
    throw Failure{ErrorCode::InvalidParams, "expected an object"};
  if (const std::optional<StringRef> root = fields->getString("rootUri"))
    if (const auto uri = llvm::expectedToOptional(lsp::URIForFile::fromURI(*root)))
      documents.setRoot(uri->file());
  phase = Phase::Serving;
  return json::Object{{"capabilities", capabilities()},
                      {"serverInfo", json::Object{{"name", "omasm-lsp"}}}};
}

json::Value Server::call(StringRef method, const json::Value &parameters) {
  if (phase == Phase::Uninitialized && method == "initialize")
    return initialize(parameters);
  if (phase == Phase::Uninitialized)
    throw Failure{ErrorCode::ServerNotInitialized, "initialize comes first"};
  if (phase == Phase::ShutDown || method == "initialize")
    throw Failure{ErrorCode::InvalidRequest, "it is too late for " + method.str()};
  if (method != "shutdown")
    return answer(method, parameters);
  phase = Phase::ShutDown;
  return nullptr;
}

/// A request about a document.
struct Question {
  Analysis &analysis;
  Documents &documents;
  const json::Value &parameters;

  Project project() const { return documents.projectOf(analysis); }
  Site cursor() const {
    const SourceFile *file = analysis.trace.document;
    const lsp::Position position = decode<lsp::TextDocumentPositionParams>(parameters).position;
    return {file, StringRef(analysis.positionsIn(*file).find(position), 0)};
  }
};

template <auto feature> json::Value atCursor(const Question &question) {
  return feature(question.analysis, question.cursor());
}

template <auto feature> json::Value inProject(const Question &question) {
  Project project = question.project();
  return feature(question.analysis, project, question.cursor());
}

template <auto feature> json::Value ofDocument(const Question &question) {
  return feature(question.analysis);
}

json::Value answerCodeAction(const Question &question) {
  const json::Value *range = question.parameters.getAsObject()->get("range");
  return quickFixes(question.analysis, decode<lsp::Range>(range ? *range : nullptr));
}

json::Value answerReferences(const Question &question) {
  Project project = question.project();
  return references(question.analysis, project, question.cursor(),
                    decode<lsp::ReferenceParams>(question.parameters).context.includeDeclaration);
}

json::Value answerRename(const Question &question) {
  const std::optional<StringRef> name = question.parameters.getAsObject()->getString("newName");
  if (!name)
    throw Failure{ErrorCode::InvalidParams, "missing value at params.newName"};
  Project project = question.project();
  return rename(question.analysis, project, question.cursor(), *name);
}

json::Value Server::answer(StringRef method, const json::Value &parameters) {
  static const llvm::StringMap<json::Value (*)(const Question &)> answerers{
      {"textDocument/codeAction", answerCodeAction},
      {"textDocument/completion", atCursor<completions>},
      {"textDocument/definition", inProject<definitions>},
      {"textDocument/documentSymbol", ofDocument<outline>},
      {"textDocument/hover", atCursor<hover>},
      {"textDocument/implementation", inProject<implementations>},
      {"textDocument/prepareRename", atCursor<prepareRename>},
      {"textDocument/references", answerReferences},
      {"textDocument/rename", answerRename},
      {"textDocument/semanticTokens/full", ofDocument<semanticTokens>},
      {"textDocument/signatureHelp", atCursor<signatureHelp>},
  };
  const auto answerer = answerers.lookup(method);
  if (!answerer)
    throw Failure{ErrorCode::MethodNotFound, "unknown method: " + method.str()};
  const lsp::URIForFile uri = decode<lsp::DocumentSymbolParams>(parameters).textDocument.uri;
  const std::shared_ptr<Analysis> analysis = documents.analysisOf(uri);
  if (!analysis)
    throw Failure{ErrorCode::InvalidParams, "the document is not open"};
  if (!analysis->trace.document)
    return nullptr;
  // Lookups draw on it too, and one analysis may serve any number of them.
  analysis->context.renewBudget();
  return answerer({*analysis, documents, parameters});
}

void Server::notify(StringRef method, const json::Value &parameters) {
  hasExited = method == "exit";
  if (phase != Phase::Serving)
    return;
  if (method == "textDocument/didOpen") {
    lsp::TextDocumentItem opened = decode<lsp::DidOpenTextDocumentParams>(parameters).textDocument;
    documents.update(opened.uri, std::move(opened.text), opened.version);
  } else if (method == "textDocument/didChange") {
    change(decode<lsp::DidChangeTextDocumentParams>(parameters));
  } else if (method == "textDocument/didClose") {
    documents.close(decode<lsp::DidCloseTextDocumentParams>(parameters).textDocument.uri);
  } else if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") {
    documents.reconsiderAll();
  }
}

void Server::change(const lsp::DidChangeTextDocumentParams &parameters) {
  const std::shared_ptr<const std::string> earlier = documents.textOf(parameters.textDocument.uri);
  if (!earlier)
    throw Failure{ErrorCode::InvalidParams, "the document is not open"};
  std::string text = *earlier;
  for (const lsp::TextDocumentContentChangeEvent &change : parameters.contentChanges) {
    if (!change.range) {
      text = change.text;
      continue;
    }
    const Positions positions(text);
    const char *start = positions.find(change.range->start);
    const char *end = std::max(start, positions.find(change.range->end));
    text.replace(start - text.data(), end - start, change.text);
  }
  documents.update(parameters.textDocument.uri, std::move(text), parameters.textDocument.version);
}

void Server::publish(const lsp::URIForFile &uri, std::optional<int64_t> version,
                     json::Array diagnostics) {
  json::Object parameters{{"uri", uri}, {"diagnostics", std::move(diagnostics)}};
  if (version)
    parameters["version"] = *version;
  const std::lock_guard lock(outputMutex);
  transport.notify("textDocument/publishDiagnostics", std::move(parameters));
}

} // namespace

int serve(std::FILE *in, llvm::raw_ostream &out) { return Server(in, out).run(); }

} // namespace omasm::server
