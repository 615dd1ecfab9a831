// A large file is used where it was mapped, unless it needs a change.
#include "Basic/TextFile.h"

#include "Basic/Limits.h"
#include "Basic/Messages.h"
#include "Basic/Paging.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace omasm {

namespace vfs = llvm::vfs;

constexpr char controlZ = '\x1A';

/// The rest of a mapping's last page serves as the padding, if there is enough of it.
static bool isPadded(const llvm::MemoryBuffer &contents) {
  const uint64_t size = contents.getBufferSize();
  const uint64_t page = llvm::sys::Process::getPageSizeEstimate();
  return contents.getBufferKind() == llvm::MemoryBuffer::MemoryBuffer_MMap &&
         llvm::alignTo(size, page) - size >= SourceFile::padding;
}

template <class T> static T expectRead(llvm::ErrorOr<T> result, StringRef path) {
  if (!result)
    throw Error{msg::cannotOpenFile, path.str(), {}, result.getError().message()};
  return std::move(*result);
}

static bool isRegular(const llvm::ErrorOr<vfs::Status> &status) {
  return status && status->isRegularFile();
}

bool TextFile::load(vfs::FileSystem &fileSystem, StringRef path, bool isSought) {
  llvm::ErrorOr<std::unique_ptr<vfs::File>> opened = fileSystem.openFileForRead(path);
  if (!opened && isSought && !isRegular(fileSystem.status(path)))
    return false;
  const std::unique_ptr<vfs::File> file = expectRead(std::move(opened), path);
  const vfs::Status status = expectRead(file->status(), path);
  if (isSought && !status.isRegularFile())
    return false;
  if (status.getSize() >= limits::fileSize)
    expectRead<bool>(std::errc::file_too_large, path);

  constexpr int64_t unknown = -1;
  const int64_t size = status.isRegularFile() ? static_cast<int64_t>(status.getSize()) : unknown;
  std::unique_ptr<llvm::MemoryBuffer> contents =
      expectRead(file->getBuffer(path, size, /*RequiresNullTerminator=*/false), path);
  if (!isPadded(*contents)) {
    assign(path, contents->getBuffer());
    return true;
  }
  mapping = std::move(contents);
  raw = mapping->getBuffer();
  decode(path);
  return true;
}

void TextFile::assign(StringRef name, StringRef contents) {
  buffer.reserve(contents.size() + SourceFile::padding);
  buffer.assign(contents.begin(), contents.end());
  buffer.append(SourceFile::padding, '\0');
  raw = {buffer.data(), contents.size()};
  decode(name);
}

void TextFile::releasePages() {
  if (mapping)
    releaseMapping(mapping->getBuffer());
}

/// U+2028 ends the lines of a text that has no other line ends. Elsewhere it is a character, as it
/// is for ml.
static constexpr StringRef lineSeparator = "\xE2\x80\xA8";

static bool hasOnlyLineSeparators(StringRef text) {
  text = text.rtrim("\r\n");
  return !text.contains('\n') && !text.contains('\r') && text.contains(lineSeparator);
}

/// ml reads NUL and Ctrl-Z as blanks, except in a string. Text cannot hold a NUL there, so this
/// gives the line of the first such, if there is one.
static std::optional<uint32_t> blankOutControls(std::string &text) {
  uint32_t line = 1;
  char opener = 0; // of the string or comment that is open
  for (char &byte : text) {
    const bool inString = opener != 0 && opener != ';';
    if (byte == '\n') {
      ++line;
      opener = 0;
    } else if (byte == '\0' && inString) {
      return line;
    } else if (byte == '\0' || (byte == controlZ && !inString)) {
      byte = ' ';
    } else if (inString && byte == opener) {
      opener = 0;
    } else if (!opener && (byte == '"' || byte == '\'' || byte == ';')) {
      opener = byte;
    }
  }
  return std::nullopt;
}

void TextFile::decode(StringRef path) {
  const auto refuse = [&](uint32_t line, const char *reason) {
    flaw = {line, {msg::notText, path.str(), {}, reason}};
    decoded = raw.take_back(0);
  };
  const ArrayRef<char> units(raw.data(), raw.size());
  const bool isUtf16 = llvm::hasUTF16ByteOrderMark(units);
  if (isUtf16 && !llvm::convertUTF16ToUTF8String(units, converted))
    return refuse(1, "it has a UTF-16 byte order mark, but is not valid UTF-16");
  if ((isUtf16 ? StringRef(converted) : raw).take_front(4).count('\0') >= 2)
    return refuse(1, "save it as UTF-8, or as UTF-16 with a byte order mark");
  if (!isUtf16 && (raw.contains('\0') || raw.contains(controlZ)))
    converted = raw;
  if (const StringRef text = isUtf16 ? StringRef(converted) : raw; hasOnlyLineSeparators(text))
    converted = llvm::join(llvm::split(text, lineSeparator), "\n");

  decoded = raw;
  if (isUtf16 || !converted.empty()) {
    if (const std::optional<uint32_t> line = blankOutControls(converted))
      return refuse(*line, "a string on this line holds a NUL byte");
    converted.append(SourceFile::padding, '\0');
    decoded = StringRef(converted).drop_back(SourceFile::padding);
  }
  decoded.consume_front("\xEF\xBB\xBF");
}

} // namespace omasm
