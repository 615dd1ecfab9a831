// This is LLVM's real file system but for the opening of files. LLVM's also asks for each file's
// real path and blocks signals to close it: seven system calls for an include, against four.
#include "Basic/HostFileSystem.h"

#include "Basic/Limits.h"

#include "llvm/Support/SmallVectorMemoryBuffer.h"
#include "llvm/Support/VirtualFileSystem.h"

#include <unistd.h>

namespace omasm {
namespace {

namespace fs = llvm::sys::fs;
namespace vfs = llvm::vfs;
using Contents = llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>;

/// Reads a pipe or a device, which may never end.
Contents readStream(fs::file_t stream) {
  llvm::SmallVector<char, 0> bytes;
  while (bytes.size() < limits::fileSize) {
    const size_t filled = bytes.size();
    bytes.resize_for_overwrite(filled + fs::DefaultReadChunkSize);
    llvm::Expected<size_t> count =
        fs::readNativeFile(stream, llvm::MutableArrayRef(bytes).drop_front(filled));
    if (!count)
      return llvm::errorToErrorCode(count.takeError());
    bytes.truncate(filled + *count);
    if (*count == 0)
      return std::make_unique<llvm::SmallVectorMemoryBuffer>(std::move(bytes));
  }
  return std::errc::file_too_large;
}

class HostFile final : public vfs::File {
public:
  explicit HostFile(int descriptor) : descriptor(descriptor) {}
  ~HostFile() override { ::close(descriptor); }

  llvm::ErrorOr<vfs::Status> status() override {
    fs::file_status found;
    if (const std::error_code error = fs::status(descriptor, found))
      return error;
    return vfs::Status::copyWithNewName(found, "");
  }
  Contents getBuffer(const llvm::Twine &name, int64_t size, bool needsNul,
                     bool isVolatile) override {
    const fs::file_t file = fs::convertFDToNativeFile(descriptor);
    if (size < 0)
      return readStream(file);
    return llvm::MemoryBuffer::getOpenFile(file, name, size, needsNul, isVolatile);
  }
  std::error_code close() override { return {}; }

private:
  int descriptor;
};

class HostFileSystem final : public vfs::ProxyFileSystem {
public:
  HostFileSystem() : ProxyFileSystem(vfs::getRealFileSystem()) {}

  llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const llvm::Twine &path) override {
    int descriptor = -1;
    if (const std::error_code error = fs::openFileForRead(path, descriptor))
      return error;
    return std::make_unique<HostFile>(descriptor);
  }
};

} // namespace

vfs::FileSystem &hostFileSystem() {
  static const auto host = llvm::makeIntrusiveRefCnt<HostFileSystem>();
  return *host;
}

} // namespace omasm
