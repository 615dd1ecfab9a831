#include "Driver/ObjectDirectives.h"

#include "Driver/ObjectFiles.h"
#include "Output/Coff/Coff.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/COFF.h"
#include "llvm/Support/BinaryStreamReader.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/StringSaver.h"

namespace omasm {
namespace {

template <class Header> SmallVector<StringRef> directiveSections(StringRef image) {
  llvm::BinaryStreamReader reader(image, llvm::endianness::little);
  const Header *header = nullptr;
  if (llvm::errorToBool(reader.readObject(header)))
    return {};
  ArrayRef<llvm::object::coff_section> sections;
  if (llvm::errorToBool(reader.readArray(sections, header->NumberOfSections)))
    return {};
  SmallVector<StringRef> texts;
  for (const llvm::object::coff_section &section : sections)
    if (StringRef(section.Name, sizeof section.Name) == ".drectve")
      texts.push_back(image.substr(section.PointerToRawData, section.SizeOfRawData));
  return texts;
}

SmallVector<StringRef> directivesOf(StringRef image) {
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
    llvm::cl::TokenizeWindowsCommandLine(llvm::join(directivesOf(image), " "), saver, words);
  });
  return {words.begin(), words.end()};
}

std::string objectOfEarlierDirectives(StringRef path, Machine machine) {
  const auto file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    return {};
  const SmallVector<StringRef> sections = directivesOf((*file)->getBuffer());
  if (sections.size() < 2)
    return {};
  const std::string text = llvm::join(ArrayRef(sections).drop_back(), " ");

  Module module;
  module.target.machine = machine;
  module.sections.push_back({.name = ".drectve",
                             .attributes = SectionAttributes::LinkerInfo,
                             .size = static_cast<uint32_t>(text.size()),
                             .bytes = {text.begin(), text.end()}});
  // It has no code, so it must not be what stands in the way of /safeseh.
  module.safeHandlers.emplace();
  std::string object;
  llvm::raw_string_ostream out(object);
  writeCoff(module, out);
  return object;
}

} // namespace omasm
