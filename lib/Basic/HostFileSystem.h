// The host's files, as a virtual file system. An editor lays its unsaved buffers over it.
#pragma once

namespace llvm::vfs {
class FileSystem;
} // namespace llvm::vfs

namespace omasm {

llvm::vfs::FileSystem &hostFileSystem();

} // namespace omasm
