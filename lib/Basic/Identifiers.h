// Each name is interned once, and everything that it means hangs on the result: a statement finds
// its keyword, macro or symbol without another search.
#pragma once

#include "Basic/Arena.h"
#include "Basic/Keyword.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Endian.h"

namespace omasm {

struct Symbol;

struct Identifier : Reserved {
  /// A statement that waits for a definition names it.
  bool isAwaited : 1 = false;
  /// An error has explained why it is undefined.
  bool isErrorSuppressed : 1 = false;
  /// Some structure has a field of this name.
  bool namesField : 1 = false;
  /// It has been the name of a macro or a text macro.
  bool mayExpand : 1 = false;
  /// It is a word of a text that has been found to hold no macro's name.
  bool isInLongText : 1 = false;
  /// It is kept apart from the table, which has enough other spellings of it.
  bool isCrowdedOut : 1 = false;
  /// It is a reserved word that means the same wherever it stands, as `$` and DS do not.
  bool isFixed = false;
  Symbol *symbol = nullptr;
  Identifier *previous = nullptr; // in the order in which they were met
  uint32_t length = 0;

  /// A NUL follows it.
  StringRef spelling() const { return {reinterpret_cast<const char *>(&length + 1), length}; }
  /// Where case does not count, a name is spelt as its definition has it.
  void respell(StringRef text) { llvm::copy(text, const_cast<char *>(spelling().data())); }
};

inline bool isSameName(StringRef a, StringRef b, bool isCaseSensitive) {
  // Names of one length, such as r1 and r2, mostly differ at their ends.
  if (a.size() != b.size() || (!a.empty() && llvm::toLower(a.back()) != llvm::toLower(b.back())))
    return false;
  return isCaseSensitive ? a == b : a.equals_insensitive(b);
}

class Identifiers {
public:
  /// Adds what a higher layer knows of a word: the mnemonics.
  using Classifier = void (*)(StringRef lowerCaseName, Machine machine, Reserved &result);

  Identifiers(Arena &arena, Machine machine, Classifier classifier, bool hasHighLevelWords = false);

  /// A table for the same language, as it is before a program changes it.
  Identifiers pristine() const { return {arena, machine, classifier, hasHighLevelWords}; }

  /// For text that is followed by at least sixteen readable bytes.
  [[gnu::always_inline]] Identifier *internPadded(StringRef text) {
    return internAs(text, /*mayBeReserved=*/true);
  }
  /// The same, but quicker, for a name that isOrdinary() in another table.
  Identifier *internOrdinary(StringRef text) { return internAs(text, /*mayBeReserved=*/false); }
  Identifier *intern(const Twine &text);
  /// Starts to load the place of a name that is soon to be interned. Its text is padded as above.
  void prefetch(uint32_t key) const {
    __builtin_prefetch(&slots[(uint64_t{key} << 32) >> indexShift]);
  }
  static uint32_t prefetchKeyOf(StringRef text) {
    return llvm::Hi_32(hashOf(text, chunk(text, 0)));
  }

  /// The latest lookups of names that are not fixed are kept, since they tell what a stretch of
  /// work has depended on.
  static constexpr size_t lookupsKept = 255;
  size_t lookupCount() const { return lookupsMade; }
  Identifier *lookup(size_t index) const {
    assert(lookupsMade - index <= lookupsKept);
    return lookups[index % lookups.size()];
  }
  void noteLookup(Identifier *name) {
    lookups[lookupsMade % lookups.size()] = name; // and overwritten, which is quicker than a test
    lookupsMade += !name->isFixed;
  }

  bool isCaseSensitive() const { return countedBits == ~uint64_t{0}; }
  void setCaseSensitive(bool value) { countedBits = value ? ~uint64_t{0} : ~caseBits; }
  bool same(StringRef a, StringRef b) const { return isSameName(a, b, isCaseSensitive()); }
  /// Frees a reserved word, in every spelling.
  void unreserve(StringRef word);
  /// Notes that a reserved word gets a symbol, and frees it if it is contextual. Where case counts,
  /// its other spellings stay reserved.
  void release(Identifier &word);
  /// Those that have been given to unreserve() or release().
  ArrayRef<const Identifier *> releasedWords() const { return released; }
  /// Reserves INVOKE, .IF and their kin in 64-bit code, except those that have a meaning already.
  void reserveHighLevelWords();
  /// From here on, new names that no program can have reserved all give one identifier.
  void mergeOrdinaryNames() { ordinaryName = create({}, {}); }
  bool isOrdinary(const Identifier *name) const { return name == ordinaryName; }
  /// From the latest to the first.
  template <class Visit> void forEach(Visit visit) const {
    for (Identifier *entry = latest; entry; entry = entry->previous)
      visit(*entry);
  }

private:
  /// Sixteen characters, with zeros for those past the end of a name.
  struct Chunk {
    uint64_t low, high;
  };
  /// An entry's address, under a tag of its hash that spares most looks at the entry. 0 if empty.
  using Slot = uint64_t;

  static constexpr unsigned tagShift = 48;
  /// Setting this bit of a name's characters folds their case, and merges no two others.
  static constexpr uint64_t caseBits = 0x2020'2020'2020'2020;

  static uint64_t tagOf(Slot slot) { return slot >> tagShift; }
  static Identifier *entryOf(Slot slot) {
    return reinterpret_cast<Identifier *>(slot & llvm::maxUIntN(tagShift));
  }

  static Chunk chunk(StringRef text, size_t at) {
    using llvm::support::endian::read64le;
    static constexpr std::array<uint64_t, 4> onesThenZeros{~uint64_t{0}, ~uint64_t{0}, 0, 0};
    const char *mask = reinterpret_cast<const char *>(&onesThenZeros) + sizeof(Chunk) -
                       std::min(text.size() - at, sizeof(Chunk));
    return {read64le(text.data() + at) & read64le(mask),
            read64le(text.data() + at + 8) & read64le(mask + 8)};
  }

  /// Both halves of a wide product. The constants keep ASCII text from making a factor zero.
  static uint64_t mix(uint64_t hash, Chunk next) {
    const auto product = __uint128_t{hash ^ (next.low | caseBits) ^ 0x9E37'79B9'7F4A'7C15} *
                         ((next.high | caseBits) ^ 0xC2B2'AE3D'27D4'EB4F);
    return static_cast<uint64_t>(product) ^ static_cast<uint64_t>(product >> 64);
  }

  /// The same for every spelling.
  static uint64_t hashOf(StringRef text, Chunk head) {
    uint64_t hash = mix(0, head);
    for (size_t at = sizeof(Chunk); at < text.size(); at += sizeof(Chunk))
      hash = mix(hash, chunk(text, at));
    return hash;
  }

  bool same(Chunk a, Chunk b) const {
    return !(((a.low ^ b.low) | (a.high ^ b.high)) & countedBits);
  }

  bool matches(const Identifier &entry, StringRef text, Chunk head) const {
    StringRef stored(entry.spelling().data(), text.size());
    if (entry.length != text.size() || !same(head, chunk(stored, 0)))
      return false;
    for (size_t at = sizeof(Chunk); at < text.size(); at += sizeof(Chunk))
      if (!same(chunk(text, at), chunk(stored, at)))
        return false;
    return true;
  }

  [[gnu::always_inline]] Identifier *internAs(StringRef text, bool mayBeReserved) {
    Identifier *name = text.size() <= sizeof(Chunk) ? search(text, mayBeReserved)
                                                    : searchLong(text, mayBeReserved);
    noteLookup(name);
    return name;
  }
  /// Inlined for a name of one chunk, it has no loop but that over the slots.
  [[gnu::always_inline]] Identifier *search(StringRef text, bool mayBeReserved) {
    const Chunk head = chunk(text, 0);
    const uint64_t hash = hashOf(text, head);
    for (size_t at = hash >> indexShift;; at = (at + 1) & lastIndex) {
      const Slot slot = slots[at];
      if (!slot)
        return insert(text, hash, at, mayBeReserved);
      if (tagOf(slot) == tagOf(hash << tagShift) && matches(*entryOf(slot), text, head))
        return entryOf(slot);
    }
  }
  [[gnu::noinline]] Identifier *searchLong(StringRef text, bool mayBeReserved);
  [[gnu::noinline]] Identifier *insert(StringRef text, uint64_t hash, size_t at,
                                       bool mayBeReserved);
  Identifier *create(StringRef text, Reserved word);
  bool isCrowded(StringRef text, size_t home, size_t vacancy) const;
  Reserved findWord(StringRef text, bool mayBeHighLevel) const;
  Reserved classify(StringRef text) const;
  void resize(size_t size);

  // Open addressing, by the top bits of the hash.
  Slot *slots = nullptr;
  size_t lastIndex = 0;
  unsigned indexShift = 0;
  uint64_t countedBits = ~caseBits;
  size_t count = 0;
  Identifier *latest = nullptr;
  Slab storage{sizeof(Slot)};
  Arena &arena;
  Machine machine;
  Classifier classifier;
  bool hasHighLevelWords;
  llvm::StringSet<> freedWords;
  llvm::StringMap<Identifier *> crowdedOut;
  std::vector<const Identifier *> released;
  size_t lookupsMade = 0;
  std::array<Identifier *, lookupsKept + 1> lookups;
  Identifier *ordinaryName = nullptr; // see mergeOrdinaryNames()
};

} // namespace omasm
