// Tells a file that an earlier run wrote from one that holds somebody's work.
#pragma once

#include "Basic/LLVM.h"
#include "Basic/Target.h"

namespace omasm {

enum class OutputKind : uint8_t {
  Object,
  Program,
  Listing,
  Dependencies,
  Image,
  Map,
  Pdb,
  ImportLibrary
};

/// Whether a file's extension is one that only this kind of output has.
bool isNamedAs(OutputKind kind, StringRef path);
/// Whether a file is empty, or opens as this kind of output does.
bool looksLike(OutputKind kind, StringRef path);

/// An assembly's main output: an object, or a program that needs no linker.
inline OutputKind outputKindOf(Target target) {
  return target.isImage() ? OutputKind::Program : OutputKind::Object;
}

} // namespace omasm
