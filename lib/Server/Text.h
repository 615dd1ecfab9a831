// Text as the protocol sees it: lines that end at LF, CR or CR LF, columns in UTF-16 units, and
// strings that are valid UTF-8.
#pragma once

#include "Basic/LLVM.h"

#include "llvm/Support/LSP/Protocol.h"

namespace omasm::server {

namespace json = llvm::json;
namespace lsp = llvm::lsp;

class Positions {
public:
  explicit Positions(StringRef text);

  /// A position past the end of its line, or of the text, stands for that end.
  const char *find(lsp::Position position) const;
  lsp::Position of(const char *at) const;
  lsp::Range of(StringRef part) const { return {of(part.begin()), of(part.end())}; }

private:
  StringRef text;
  std::vector<uint32_t> starts{0};
};

/// Empty for a path that can have none.
lsp::URIForFile uriOf(StringRef path);
/// LLVM's own conversion only borrows the URI.
json::Object toOwnedJson(const lsp::Location &location);
int utf16Length(StringRef text);
/// A source may be in any code page.
std::string toUtf8(const Twine &text);
/// Where `word` first stands in `text` from `from` on, in any letter case; else npos. It is several
/// times as fast as find_insensitive, and a search goes through megabytes of headers.
size_t findFolded(StringRef text, StringRef word, size_t from = 0);
/// The same, but not as a part of a longer name.
size_t findWord(StringRef text, StringRef word, size_t from = 0);

} // namespace omasm::server
