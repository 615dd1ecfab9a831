// Tells whether an instruction has done no more than append bytes that would be the same anywhere.
// Such bytes can be used again for the same text, or be made ahead of time.
#pragma once

#include "Lower/Instructions.h"

namespace omasm {

inline Cursor skipPrefixes(Cursor tokens) {
  while (x86::isPrefix(mnemonicOf(*tokens)) && mnemonicOf(tokens.peek()) != Mnemonic::None)
    tokens.take();
  return tokens;
}

/// Gives the bytes that `assemble` appends to `section` for the instruction in `tokens`. Gives none
/// if they refer to a label or have to wait, or if it returns, which a procedure takes note of.
template <class Assemble>
ArrayRef<uint8_t> plainCodeOf(Cursor tokens, const Section &section, Assemble assemble) {
  const Chunk::Mark start = section.chunk.mark();
  const size_t fragments = section.fragments.size();
  assemble();
  const Mnemonic mnemonic = mnemonicOf(*skipPrefixes(tokens));
  const bool wasDeclared = mnemonic == Mnemonic::None; // as a name of the program's
  if (wasDeclared || x86::isReturn(mnemonic) || section.fragments.size() != fragments ||
      section.chunk.fixups.size() != start.fixups)
    return {};
  return ArrayRef(section.chunk.bytes).take_back(section.chunk.size() - start.size);
}

} // namespace omasm
