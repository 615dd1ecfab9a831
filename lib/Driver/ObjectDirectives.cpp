#include "Driver/ObjectDirectives.h"

#include "llvm/Object/COFF.h"
#include "llvm/Support/BinaryStreamReader.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/StringSaver.h"

namespace omasm {

/// LLVM's own readers would bring in every other format, and slow down each start of the program.
static StringRef directiveSection(StringRef image) {
  llvm::BinaryStreamReader reader(image, llvm::endianness::little);
  const llvm::object::coff_file_header *header = nullptr;
  ArrayRef<llvm::object::coff_section> sections;
  if (llvm::identify_magic(image) != llvm::file_magic::coff_object ||
      llvm::errorToBool(reader.readObject(header)) ||
      llvm::errorToBool(reader.readArray(sections, header->NumberOfSections)))
    return {};
  for (const llvm::object::coff_section &section : sections)
    if (StringRef(section.Name, sizeof section.Name) == ".drectve")
      return image.substr(section.PointerToRawData, section.SizeOfRawData);
  return {};
}

/// The members of an archive, or else the file itself.
static SmallVector<StringRef> membersOf(StringRef image) {
  constexpr size_t headerSize = 60;
  constexpr size_t sizeFieldAt = 48;
  if (!image.consume_front("!<arch>\n"))
    return {image};
  SmallVector<StringRef> members;
  for (uint32_t size = 0; !image.substr(sizeFieldAt, 10).rtrim().getAsInteger(10, size);) {
    members.push_back(image.substr(headerSize, size));
    image = image.substr(headerSize + llvm::alignTo(size, 2));
  }
  return members;
}

std::vector<std::string> readDirectives(StringRef path) {
  const auto file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    return {};
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver saver(memory);
  SmallVector<const char *> words;
  for (const StringRef member : membersOf((*file)->getBuffer()))
    llvm::cl::TokenizeWindowsCommandLine(directiveSection(member), saver, words);
  return {words.begin(), words.end()};
}

} // namespace omasm
