// One source file's way from text to a finished module.
#pragma once

#include "Basic/Diagnostics.h"
#include "Code/Module.h"

#include <memory>

namespace omasm {

class Context;
class Statements;
struct Transcript;

class Assembly {
public:
  /// ECHO and /EP write to `out`.
  Assembly(const Options &options, Sources &sources, Diagnostics &diagnostics,
           llvm::raw_ostream &out);
  ~Assembly();

  /// Gives null after an error, which has been reported. The module lasts as long as this object.
  Module *run(const SourceFile &file);
  Context &context();
  Statements &statements();
  /// Null unless a source has been read with a listing asked for.
  const Transcript *transcript() const;

private:
  struct Parts;
  std::unique_ptr<Parts> parts;
};

} // namespace omasm
