// Collections.inc and Com.inc, which are written in the object language, in Library/.
//
// An include only declares. The code follows just before END, in each module that refers to it, and
// is private there, so that no program needs a library to link with. MASM lets no parameter, local
// or label hide a global, so theirs end in @.
#pragma once

#include "Macro/Preprocessor.h"
#include "Objects/MethodResolver.h"
#include "Objects/Runtime.h"

namespace omasm {

class ClassLibrary {
public:
  ClassLibrary(Context &context, Preprocessor &preprocessor, Helpers &helpers, Classes &classes,
               MethodResolver &resolver)
      : context(context), preprocessor(preprocessor), helpers(helpers), classes(classes),
        resolver(resolver) {}

  /// The include that has this file name, or null.
  static const Bundled *find(StringRef name);
  /// Reads an include, unless it has been read.
  void include(const Bundled &file);
  /// Writes the code that the module refers to.
  void finish();

private:
  void read(const Bundled &file);
  bool isWanted(const Bundled &code) const;
  void finishCollections();
  void finishCom();
  bool hasOwnQuery(const Class &type) const;
  void writeQuery(const Class &type, const Class &unknown);

  Context &context;
  Preprocessor &preprocessor;
  Helpers &helpers;
  Classes &classes;
  MethodResolver &resolver;
  llvm::SmallPtrSet<const Bundled *, 8> filesRead;
};

} // namespace omasm
