// LLVM's readers of archives and objects are not used, since they bring in every other format and
// the bitcode reader. Linked statically into an empty program, they added 1.7 MB, and 9% to the
// time that it took to start (0.50 to 0.55 ms, the median of 400 runs).
#include "Driver/ObjectDirectives.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/COFF.h"
#include "llvm/Support/BinaryStreamReader.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

namespace omasm {
namespace {

template <class Header> StringRef directiveSection(StringRef image) {
  llvm::BinaryStreamReader reader(image, llvm::endianness::little);
  const Header *header = nullptr;
  if (llvm::errorToBool(reader.readObject(header)))
    return {};
  ArrayRef<llvm::object::coff_section> sections;
  if (llvm::errorToBool(reader.readArray(sections, header->NumberOfSections)))
    return {};
  for (const llvm::object::coff_section &section : sections)
    if (StringRef(section.Name, sizeof section.Name) == ".drectve")
      return image.substr(section.PointerToRawData, section.SizeOfRawData);
  return {};
}

struct ArchiveMember {
  StringRef name;
  StringRef contents;
};

/// Takes the next member from the rest of an archive.
std::optional<ArchiveMember> takeMember(StringRef &rest) {
  using Header = llvm::object::UnixArMemHdrType;
  const StringRef name = rest.take_front(sizeof(Header::Name)).rtrim();
  uint32_t size = 0;
  if (rest.substr(offsetof(Header, Size), sizeof(Header::Size)).rtrim().getAsInteger(10, size))
    return std::nullopt;
  const ArchiveMember member{name, rest.substr(sizeof(Header), size)};
  rest = rest.substr(sizeof(Header) + llvm::alignTo(size, 2));
  return member;
}

class DirectiveReader {
public:
  void readFile(StringRef path, bool isMember);

  SmallVector<const char *> words;

private:
  void readObject(StringRef image);
  void readThinArchive(StringRef rest, StringRef folder);

  llvm::BumpPtrAllocator memory;
  llvm::StringSaver saver{memory};
};

void DirectiveReader::readObject(StringRef image) {
  if (llvm::identify_magic(image) != llvm::file_magic::coff_object)
    return;
  const bool isBig = image.starts_with(StringRef("\0\0\xFF\xFF", 4));
  const StringRef directives = isBig
                                   ? directiveSection<llvm::object::coff_bigobj_file_header>(image)
                                   : directiveSection<llvm::object::coff_file_header>(image);
  llvm::cl::TokenizeWindowsCommandLine(directives, saver, words);
}

/// It holds only its tables. The one called // has the members' paths, each ended by a slash.
void DirectiveReader::readThinArchive(StringRef rest, StringRef folder) {
  std::optional<ArchiveMember> table = takeMember(rest);
  while (table && table->name != "//")
    table = takeMember(rest);
  if (!table)
    return;
  for (const StringRef name : llvm::split(table->contents, "/\n")) {
    SmallString<256> path(llvm::sys::path::is_absolute(name) ? "" : folder);
    llvm::sys::path::append(path, name);
    readFile(path, /*isMember=*/true);
  }
}

void DirectiveReader::readFile(StringRef path, bool isMember) {
  const auto file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    return;
  const StringRef image = (*file)->getBuffer();
  StringRef rest = image.substr(strlen(llvm::object::ArchiveMagic));
  if (isMember || llvm::identify_magic(image) != llvm::file_magic::archive)
    return readObject(image);
  if (image.starts_with(llvm::object::ThinArchiveMagic))
    return readThinArchive(rest, llvm::sys::path::parent_path(path));
  while (const std::optional<ArchiveMember> member = takeMember(rest))
    readObject(member->contents);
}

} // namespace

std::vector<std::string> readDirectives(StringRef path) {
  DirectiveReader reader;
  reader.readFile(path, /*isMember=*/false);
  return {reader.words.begin(), reader.words.end()};
}

} // namespace omasm
