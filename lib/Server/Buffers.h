// The editor's unsaved texts, laid over the files on disk.
#pragma once

#include "Server/Text.h"

#include "llvm/Support/VirtualFileSystem.h"

#include <map>

namespace omasm::server {

struct Buffer {
  lsp::URIForFile uri;
  std::shared_ptr<const std::string> text;
};

/// By canonical path. A copy is cheap, and no later edit changes it.
using Buffers = std::map<std::string, Buffer>;

/// One spelling for all the paths of a file, which need not exist.
std::string canonicalPath(StringRef path);

class BufferFileSystem final : public llvm::vfs::ProxyFileSystem {
public:
  explicit BufferFileSystem(Buffers buffers);

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const Twine &path) override;
  /// Null if there is no such file.
  std::unique_ptr<llvm::MemoryBuffer> read(const Twine &path);

  const Buffers buffers;
};

} // namespace omasm::server
