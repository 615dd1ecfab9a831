#include "Driver/OutputKind.h"

#include "Output/OutputFile.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace omasm {

bool isNamedAs(OutputKind kind, StringRef path) {
  using enum OutputKind;
  // A .map is as likely to be a game's, and included.
  static constexpr std::pair<OutputKind, StringRef> extensions[] = {
      {Object, ".obj"},  {Object, ".o"},    {Listing, ".lst"}, {Dependencies, ".d"},
      {Image, ".exe"},   {Image, ".dll"},   {Pdb, ".pdb"},     {ImportLibrary, ".lib"},
      {Program, ".exe"}, {Program, ".com"}, {Program, ".bin"}};
  const std::string extension = llvm::sys::path::extension(path).lower();
  return llvm::is_contained(extensions, std::pair(kind, StringRef(extension)));
}

bool looksLike(OutputKind kind, StringRef path) {
  const auto file = llvm::MemoryBuffer::getFile(path, /*IsText=*/false,
                                                /*RequiresNullTerminator=*/false);
  if (!file)
    return false;
  const StringRef contents = (*file)->getBuffer();
  if (contents.empty())
    return true;
  const auto [firstLine, rest] = contents.split('\n');
  const llvm::file_magic magic = llvm::identify_magic(contents);
  switch (kind) {
  case OutputKind::Object:
    return isObject(contents);
  case OutputKind::Program: // it may have no header, so any file but text may be one
    return !llvm::hasUTF16ByteOrderMark({contents.data(), contents.size()}) &&
           llvm::any_of(contents, [](uint8_t byte) { return byte < '\t'; });
  case OutputKind::Listing:
    return firstLine.starts_with("omasm Macro Assembler") ||
           firstLine.starts_with("Microsoft (R) Macro Assembler");
  case OutputKind::Dependencies:
    return firstLine.ends_with(": \\");
  case OutputKind::Image:
    return magic == llvm::file_magic::pecoff_executable ||
           magic == llvm::file_magic::elf_executable ||
           magic == llvm::file_magic::elf_shared_object;
  case OutputKind::Map:
    // As link.exe, lld and GNU ld write it.
    return rest.ltrim().starts_with("Timestamp is") || firstLine.ltrim().starts_with("VMA ") ||
           rest.contains("\nLinker script and memory map\n");
  case OutputKind::Pdb:
    return magic == llvm::file_magic::pdb;
  case OutputKind::ImportLibrary:
    return magic == llvm::file_magic::archive;
  }
  llvm_unreachable("every kind has a case");
}

} // namespace omasm
