// The linker splits the section as Windows splits a command line, so names with blanks are quoted.
#include "Output/Coff/LinkerDirectives.h"

#include "Output/Messages.h"

namespace omasm {

static void addDirective(std::string &text, StringRef option, StringRef name) {
  // Linkers differ on how a quote is escaped, and no file on Windows has one in its name.
  const auto endsName = [](uint8_t byte) { return byte == '"' || byte < ' '; };
  if (llvm::any_of(name, endsName) || name.ends_with("\\"))
    fail(msg::unfitForLinker, name);
  const StringRef quote = name.contains(' ') ? "\"" : "";
  text += (option + quote + name + quote + " ").str();
}

std::string linkerDirectives(const Module &module) {
  std::string text;
  for (const std::string &library : module.libraries)
    addDirective(text, "/DEFAULTLIB:", library);
  for (const Module::Symbol &symbol : module.symbols)
    if (symbol.visibility == Module::Symbol::Visibility::Exported)
      addDirective(text, "/EXPORT:", symbol.name);
  if (module.entry) {
    StringRef name = module.symbols[*module.entry].name;
    name.consume_front(module.target.symbolPrefix()); // the linker puts it back
    addDirective(text, "/ENTRY:", name);
  }
  return text;
}

} // namespace omasm
