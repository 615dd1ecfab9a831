// Most files are used where they were read or mapped. Only those that need a change are copied.
#include "Basic/TextFile.h"

#include "Basic/Messages.h"
#include "Basic/Paging.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Process.h"

#include <unistd.h>

namespace omasm {

namespace fs = llvm::sys::fs;

constexpr char controlZ = '\x1A';

/// A mapping saves a copy, and the rest of its last page is the padding if there is enough of it.
static bool suitsMapping(uint64_t size) {
  constexpr uint64_t leastWorthMapping = 32 * 1024;
  const uint64_t page = llvm::sys::Process::getPageSizeEstimate();
  return size >= leastWorthMapping && llvm::alignTo(size, page) - size >= SourceFile::padding;
}

bool TextFile::load(StringRef path, bool isSought) {
  int descriptor = -1;
  std::error_code error = fs::openFileForRead(path, descriptor);
  if (error && isSought && !fs::is_regular_file(path))
    return false;
  if (!error) {
    // LLVM's own close blocks and unblocks signals, which would add half to the calls here.
    const llvm::scope_exit close([&] { ::close(descriptor); });
    fs::file_status status;
    error = fs::status(descriptor, status);
    if (isSought && !fs::is_regular_file(status))
      return false;
    error = error ? error : fill(fs::convertFDToNativeFile(descriptor), status.getSize());
  }
  if (error)
    throw Error{msg::cannotOpenFile, path.str(), {}, error.message()};
  decode(path);
  return true;
}

void TextFile::assign(StringRef name, StringRef contents) {
  buffer.assign(contents.begin(), contents.end());
  buffer.append(SourceFile::padding, '\0');
  raw = {buffer.data(), contents.size()};
  decode(name);
}

void TextFile::releasePages() {
  if (mapping)
    releaseMappedPages(mapping.const_data(), mapping.size());
}

std::error_code TextFile::fill(fs::file_t file, uint64_t size) {
  // Lines are counted in 32 bits, and a device may never end.
  constexpr uint64_t largest = 1U << 30;
  constexpr uint64_t leastChunk = 256;

  if (size <= largest && suitsMapping(size)) {
    std::error_code error;
    mapping = fs::mapped_file_region(file, fs::mapped_file_region::readonly, size, 0, error);
    raw = {mapping.const_data(), error ? 0 : size};
    return error;
  }

  size_t filled = 0;
  do {
    if (std::max<uint64_t>(size, filled) >= largest)
      return std::make_error_code(std::errc::file_too_large);
    if (buffer.size() == filled)
      buffer.resize_for_overwrite(size > filled ? size + SourceFile::padding
                                                : filled + (filled / 4) + leastChunk);
    llvm::Expected<size_t> count =
        fs::readNativeFile(file, MutableArrayRef(buffer).drop_front(filled));
    if (!count)
      return llvm::errorToErrorCode(count.takeError());
    if (*count == 0)
      break;
    filled += *count;
  } while (filled != size);
  buffer.truncate(filled);
  buffer.append(SourceFile::padding, '\0');
  raw = {buffer.data(), filled};
  return {};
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
