// Looks mnemonics up in the generated table.
#include "X86/Forms.h"

namespace omasm::x86 {

Mnemonic findMnemonic(StringRef lowerCaseName) {
  for (unsigned bucket = bucketOf(lowerCaseName);; bucket = (bucket + 1) % bucketCount) {
    const auto mnemonic = Mnemonic(tables::buckets[bucket]);
    if (mnemonic == Mnemonic::None || spelling(mnemonic) == lowerCaseName)
      return mnemonic;
  }
}

StringRef spelling(Mnemonic mnemonic) {
  return {&tables::names[entryOf(mnemonic).name], entryOf(mnemonic).length};
}

unsigned mnemonicCount() { return tables::constants.mnemonicCount; }

bool isPrefix(Mnemonic mnemonic) { return entryOf(mnemonic).is != PrefixKind::None; }

bool isBranch(Mnemonic mnemonic) { return entryOf(mnemonic).branch; }

bool exists(Mnemonic mnemonic, Mode mode) { return (entryOf(mnemonic).modes & bit(mode)) != 0; }

bool isReserved(Mnemonic mnemonic, Mode mode) {
  return (entryOf(mnemonic).reservedIn & bit(mode)) != 0;
}

} // namespace omasm::x86
