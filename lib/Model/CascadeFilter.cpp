#include "Model/CascadeFilter.h"

namespace omasm {

bool CascadeFilter::isCascade(const Message &message, Location line) {
  enum : unsigned {
    UnmatchedMacro = 1008,
    UnmatchedBlock = 1010,
    OutsideControlBlock = 1011,
    Syntax = 2008,
    MisplacedLocal = 2012,
    NoModel = 2013,
    NoSegment = 2034,
    InStructure = 2037,
    NoEnd = 2088,
    NoLanguage = 2119,
    NestedProcedure = 2144,
  };
  unsigned code = message.code;
  if (message.isWarning())
    return false;
  if (mayHaveLostBlock &&
      llvm::is_contained({UnmatchedMacro, UnmatchedBlock, OutsideControlBlock, MisplacedLocal,
                          NoModel, NoSegment, NoEnd, NoLanguage, NestedProcedure},
                         code))
    return true;
  // These hold for line after line.
  if (code == previous && (code == NoSegment || code == NoEnd))
    return true;
  if (previous == Syntax && line.frame == previousLine.frame && line.line == previousLine.line)
    return true;
  previous = code;
  previousLine = line;
  mayHaveLostBlock |= llvm::is_contained(
      {Syntax, MisplacedLocal, NoModel, InStructure, NoLanguage, NestedProcedure}, code);
  return false;
}

} // namespace omasm
