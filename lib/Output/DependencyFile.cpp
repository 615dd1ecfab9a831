// Each include also gets an empty rule, so that Make goes on after the include has been deleted.
#include "Output/DependencyFile.h"

#include "Output/Messages.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

namespace omasm {

static std::string escaped(StringRef name) {
  namespace path = llvm::sys::path;
  const std::string slashed = path::convert_to_slash(name);
  const size_t driveLength = path::root_name(slashed).size();
  std::string text;
  for (const auto [at, byte] : llvm::enumerate(slashed)) {
    // Make and Ninja agree on no escape for these, and after a semicolon Make expects a command.
    if (static_cast<uint8_t>(byte) < ' ' || StringRef(";|\\").contains(byte))
      fail(msg::unfitForMake, name);
    if (byte == '$')
      text += '$';
    else if (at >= driveLength && StringRef(" #:").contains(byte))
      text += '\\';
    text += byte;
  }
  return text;
}

void writeDependencies(StringRef object, ArrayRef<const SourceFile *> files,
                       llvm::raw_ostream &out) {
  out << escaped(object) << ':';
  for (const SourceFile *file : files)
    if (!file->isBuiltIn)
      out << " \\\n  " << escaped(file->path);
  out << '\n';
  // With = or %, Make would take the rule for an assignment or a pattern.
  for (const SourceFile *file : files.drop_front())
    if (!file->isBuiltIn && file->path.find_first_of("=%") == std::string::npos)
      out << '\n' << escaped(file->path) << ":\n";
}

} // namespace omasm
