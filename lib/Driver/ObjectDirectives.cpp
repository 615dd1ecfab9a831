#include "Driver/ObjectDirectives.h"

#include "Driver/ObjectFiles.h"

#include "llvm/Object/COFF.h"
#include "llvm/Support/BinaryStreamReader.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

namespace omasm {
namespace {

template <class Header> std::string directiveSections(StringRef image) {
  llvm::BinaryStreamReader reader(image, llvm::endianness::little);
  const Header *header = nullptr;
  if (llvm::errorToBool(reader.readObject(header)))
    return {};
  ArrayRef<llvm::object::coff_section> sections;
  if (llvm::errorToBool(reader.readArray(sections, header->NumberOfSections)))
    return {};
  std::string text; // a source may have a section of its own beside the assembler's
  for (const llvm::object::coff_section &section : sections)
    if (StringRef(section.Name, sizeof section.Name) == ".drectve")
      text += image.substr(section.PointerToRawData, section.SizeOfRawData).str() + " ";
  return text;
}

std::string directivesOf(StringRef image) {
  if (llvm::identify_magic(image) != llvm::file_magic::coff_object)
    return {};
  const bool isBig = image.starts_with(StringRef("\0\0\xFF\xFF", 4));
  return isBig ? directiveSections<llvm::object::coff_bigobj_file_header>(image)
               : directiveSections<llvm::object::coff_file_header>(image);
}

} // namespace

std::vector<std::string> readDirectives(StringRef path) {
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver saver(memory);
  SmallVector<const char *> words;
  forEachObject(path, [&](StringRef image) {
    llvm::cl::TokenizeWindowsCommandLine(directivesOf(image), saver, words);
  });
  return {words.begin(), words.end()};
}

} // namespace omasm
