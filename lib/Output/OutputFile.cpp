// LLVM's TempFile is not used: it takes each percent sign in its path for a wildcard, and so cannot
// write into a folder that has one in its name.
#include "Output/OutputFile.h"

#include "Basic/Messages.h"
#include "Output/Messages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/xxhash.h"

#include <filesystem>

namespace omasm {

namespace fs = llvm::sys::fs;

static void check(std::error_code error, const Message &message, StringRef path) {
  if (error)
    throw Error{message, path.str(), {}, error.message()};
}

OutputFile::OutputFile(StringRef path) : name(path), place(path) {
  constexpr unsigned mostLinks = 40;
  if (path.empty())
    return;
  for (unsigned links = 0;; ++links) {
    fs::file_status status;
    const std::error_code missing = fs::status(place, status, /*follow=*/false);
    if (missing)
      return;
    if (fs::is_regular_file(status)) {
      old = status.getUniqueID();
      return;
    }
    // /dev/stdout leads to /proc: to a stream that the caller holds open, even if it is a file.
    const bool isStream = place.starts_with("/proc/") || place.starts_with("/dev/fd/");
    if (!fs::is_symlink_file(status) || isStream || links == mostLinks) {
      isSpecial = true;
      const std::error_code broken = fs::status(place, status);
      if (!broken && fs::is_regular_file(status))
        old = status.getUniqueID();
      return;
    }
    std::error_code error;
    const std::filesystem::path link(place);
    place = (link.parent_path() / std::filesystem::read_symlink(link, error)).string();
  }
}

void OutputFile::discard() {
  if (stream) {
    stream->close();
    stream->clear_error();
    stream.reset();
  }
  if (!temporary.empty()) {
    std::ignore = fs::remove(temporary);
    llvm::sys::DontRemoveFileOnSignal(temporary);
    temporary.clear();
  }
}

bool OutputFile::replaces(StringRef other) const {
  fs::UniqueID identity{};
  return old && !fs::getUniqueID(other, identity) && identity == *old;
}

bool isObject(StringRef contents) {
  // OMF opens with a record that holds one name and a checksum.
  const ArrayRef<uint8_t> bytes = llvm::arrayRefFromStringRef(contents);
  if (bytes.size() > 3 && bytes[0] == 0x80 && bytes[1] + (bytes[2] << 8) == bytes[3] + 2)
    return true;
  const llvm::file_magic kind = llvm::identify_magic(contents);
  return kind == llvm::file_magic::coff_object || kind == llvm::file_magic::elf_relocatable;
}

void OutputFile::removeOldObject() {
  const auto holdsObject = [this] {
    const auto file =
        llvm::MemoryBuffer::getFile(place, /*IsText=*/false, /*RequiresNullTerminator=*/false);
    return file && isObject((*file)->getBuffer());
  };
  if (old && holdsObject())
    removeOld();
}

void OutputFile::removeOld() {
  if (old && !isSpecial)
    check(fs::remove(place), msg::cannotOpenFile, name);
  old.reset();
}

std::error_code OutputFile::openTemporary(int &descriptor) {
  // The name is short, since the final one may be as long as the system allows.
  const auto process = llvm::sys::Process::getProcessId();
  for (unsigned attempt = 0;; ++attempt) {
    SmallString<256> candidate = llvm::sys::path::parent_path(place);
    llvm::sys::path::append(candidate, ".omasm-" + Twine(process) + "-" +
                                           Twine(llvm::xxh3_64bits(place) + attempt));
    const std::error_code error = fs::openFileForWrite(candidate, descriptor, fs::CD_CreateNew);
    if (!error) {
      temporary = candidate.str();
      llvm::sys::RemoveFileOnSignal(temporary);
    }
    if (error != std::errc::file_exists)
      return error;
  }
}

llvm::raw_pwrite_stream &OutputFile::open() {
  assert(!stream && "an output is opened once");
  constexpr size_t bufferSize = 64 * 1024;
  int descriptor = -1;
  check(isSpecial ? fs::openFileForWrite(name, descriptor, fs::CD_OpenAlways, fs::OF_Append)
                  : openTemporary(descriptor),
        msg::cannotOpenFile, name);
  stream.emplace(descriptor, /*shouldClose=*/true).SetBufferSize(bufferSize);
  return *stream;
}

void OutputFile::close() {
  stream->close();
  const std::error_code error = stream->error();
  stream->clear_error();
  stream.reset();
  check(error, msg::cannotWriteFile, name);
}

void OutputFile::commit() {
  assert(!stream && "only a closed file is whole");
  if (temporary.empty())
    return;
  check(fs::rename(temporary, place), msg::cannotOpenFile, name);
  llvm::sys::DontRemoveFileOnSignal(temporary);
  temporary.clear();
}

} // namespace omasm
