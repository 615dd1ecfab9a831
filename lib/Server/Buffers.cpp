#include "Server/Buffers.h"

#include "Basic/HostFileSystem.h"
#include "Basic/Limits.h"

#include "llvm/Support/Path.h"

namespace omasm::server {
namespace {

namespace fs = llvm::sys::fs;
namespace vfs = llvm::vfs;
using Contents = std::unique_ptr<llvm::MemoryBuffer>;

class FileInMemory final : public vfs::File {
public:
  explicit FileInMemory(Contents contents) : contents(std::move(contents)) {}

  llvm::ErrorOr<vfs::Status> status() override {
    return vfs::Status("", {}, {}, 0, 0, contents->getBufferSize(), fs::file_type::regular_file,
                       fs::all_read);
  }
  llvm::ErrorOr<Contents> getBuffer(const Twine &, int64_t, bool, bool) override {
    return llvm::MemoryBuffer::getMemBuffer(*contents, /*RequiresNullTerminator=*/false);
  }
  std::error_code close() override { return {}; }

private:
  Contents contents;
};

} // namespace

std::string canonicalPath(StringRef path) {
  SmallString<256> result;
  if (!fs::real_path(path, result))
    return std::string(result);
  const StringRef folder = llvm::sys::path::parent_path(path);
  if (folder.empty() || fs::real_path(folder, result))
    result = folder;
  llvm::sys::path::append(result, llvm::sys::path::filename(path));
  llvm::sys::path::remove_dots(result, /*remove_dot_dot=*/true);
  return std::string(result);
}

BufferFileSystem::BufferFileSystem(Buffers buffers)
    : ProxyFileSystem(&hostFileSystem()), buffers(std::move(buffers)) {}

/// A file on disk is never mapped, since it may be saved anew while its analysis lives. And a pipe
/// or a device is not read, since that might never end.
Contents BufferFileSystem::read(const Twine &path) {
  if (const auto found = buffers.find(canonicalPath(path.str())); found != buffers.end())
    return llvm::MemoryBuffer::getMemBuffer(*found->second.text);
  const llvm::ErrorOr<vfs::Status> found = status(path);
  if (!found || !found->isRegularFile() || found->getSize() >= limits::fileSize)
    return nullptr;
  llvm::ErrorOr<Contents> contents = llvm::MemoryBuffer::getFile(
      path, /*IsText=*/false, /*RequiresNullTerminator=*/true, /*IsVolatile=*/true);
  return contents ? std::move(*contents) : nullptr;
}

llvm::ErrorOr<std::unique_ptr<vfs::File>> BufferFileSystem::openFileForRead(const Twine &path) {
  if (Contents contents = read(path))
    return std::make_unique<FileInMemory>(std::move(contents));
  return std::make_error_code(std::errc::io_error);
}

} // namespace omasm::server
