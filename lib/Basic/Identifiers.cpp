#include "Basic/Identifiers.h"

#include "llvm/ADT/StringExtras.h"

namespace omasm {

// These work on eight ASCII characters at once. Each sum carries into the top bit of its own byte
// and no further.

static constexpr uint64_t inEachByte(uint8_t value) { return 0x0101'0101'0101'0101U * value; }
static constexpr uint64_t topBits = inEachByte(0x80);

static bool hasByte(uint64_t bytes, char wanted) {
  const uint64_t zeroWhereEqual = bytes ^ inEachByte(wanted);
  const uint64_t borrowed = (zeroWhereEqual - inEachByte(1)) & ~zeroWhereEqual;
  return (borrowed & topBits) != 0;
}

static uint64_t lowerCased(uint64_t bytes) {
  const uint64_t fromA = bytes + inEachByte(0x80 - 'A');
  const uint64_t pastZ = bytes + inEachByte(0x7F - 'Z');
  const uint64_t capitals = fromA & ~pastZ & topBits;
  constexpr unsigned topBitToCaseBit = 2;
  return bytes | (capitals >> topBitToCaseBit);
}

static bool isFixed(const Reserved &word) {
  return word && word.keyword != Keyword::This && word.reg.kind != RegisterClass::Segment &&
         !within(word.keyword, Keyword::Flat, Keyword::Forward);
}

static void setFree(Identifier &word) {
  static_cast<Reserved &>(word) = {};
  word.isFixed = false;
}

Identifiers::Identifiers(Arena &arena, Machine machine, Classifier classifier,
                         bool hasHighLevelWords)
    : arena(arena), machine(machine), classifier(classifier), hasHighLevelWords(hasHighLevelWords) {
  resize(256);
}

Identifier *Identifiers::intern(const Twine &text) {
  SmallString<64> padded;
  text.toVector(padded);
  size_t length = padded.size();
  padded.append(sizeof(Chunk), '\0');
  return internPadded(padded.substr(0, length));
}

Identifier *Identifiers::searchLong(StringRef text, bool mayBeReserved) {
  return search(text, mayBeReserved);
}

Identifier *Identifiers::create(StringRef text, Reserved word) {
  // The spelling starts in the entry's last four bytes.
  constexpr size_t within = 4;
  size_t more = std::max(text.size() + 1, within) - within;
  auto *entry = new (arena.allocate<Identifier>(1, more)) Identifier{word};
  entry->isFixed = isFixed(*entry);
  entry->length = text.size();
  entry->previous = latest;
  latest = entry;
  auto *spelling = const_cast<char *>(entry->spelling().data());
  llvm::copy(text, spelling);
  spelling[text.size()] = '\0';
  return entry;
}

/// The spellings of a name share a hash. Where case counts, the table takes only a few of them, or
/// each search would pass them all.
bool Identifiers::isCrowded(StringRef text, size_t home, size_t vacancy) const {
  constexpr size_t mostSpellings = 16;
  if (((vacancy - home) & lastIndex) < mostSpellings)
    return false;
  size_t spellings = 0;
  for (size_t at = home; at != vacancy; at = (at + 1) & lastIndex)
    spellings += entryOf(slots[at])->spelling().equals_insensitive(text);
  return spellings >= mostSpellings;
}

Identifier *Identifiers::insert(StringRef text, uint64_t hash, size_t at, bool mayBeReserved) {
  assert(mayBeReserved || !classify(text));
  if (ordinaryName && !findWord(text, /*mayBeHighLevel=*/true)) [[unlikely]]
    return ordinaryName;
  const Reserved word = mayBeReserved ? classify(text) : Reserved{};
  if (isCrowded(text, hash >> indexShift, at)) [[unlikely]] {
    Identifier *&kept = crowdedOut[text];
    if (!kept)
      kept = create(text, word);
    kept->isCrowdedOut = true;
    return kept;
  }
  Identifier *entry = create(text, word);
  assert(tagOf(reinterpret_cast<Slot>(entry)) == 0 && "an address leaves room for the tag");
  slots[at] = hash << tagShift | reinterpret_cast<Slot>(entry);
  // A small table grows early and by much, which saves more in moves than it costs in pages.
  size_t size = lastIndex + 1;
  bool isSmall = size < 65536;
  ++count;
  if (count > (isSmall ? size / 2 : size / 4 * 3))
    resize(size * (isSmall ? 8 : 2));
  return entry;
}

Reserved Identifiers::findWord(StringRef text, bool mayBeHighLevel) const {
  constexpr size_t longest = 24;
  if (text.empty() || text.size() > longest)
    return {};
  // Most names have an underscore, but no reserved word has, except some mnemonics of AVX.
  bool mayBeAvx = llvm::toLower(text.front()) == 'v';
  std::array<uint64_t, longest / 8> lower;
  for (size_t at = 0; at < text.size(); at += 8) {
    uint64_t bytes = chunk(text, at).low;
    if (hasByte(bytes, '_') && !mayBeAvx)
      return {};
    llvm::support::endian::write64le(&lower[at / 8], lowerCased(bytes));
  }
  StringRef word(reinterpret_cast<const char *>(&lower), text.size());
  Reserved result = findReserved(word, machine);
  if (mayBeHighLevel && machine == Machine::X64 && !result)
    result.keyword = findHighLevelWord(word);
  classifier(word, machine, result);
  return result;
}

Reserved Identifiers::classify(StringRef text) const {
  const Reserved word = findWord(text, hasHighLevelWords);
  return word && !freedWords.empty() && freedWords.contains(text.lower()) ? Reserved{} : word;
}

void Identifiers::resize(size_t size) {
  Slab larger(size * sizeof(Slot));
  auto *fresh = static_cast<Slot *>(larger.data());
  std::fill_n(fresh, size, 0);
  indexShift = 64 - llvm::Log2_64(size);
  forEach([&](Identifier &entry) {
    if (entry.isCrowdedOut)
      return;
    uint64_t hash = hashOf(entry.spelling(), chunk(entry.spelling(), 0));
    // The older name gets the nearer slot, since the words met first are the most used.
    Slot moving = hash << tagShift | reinterpret_cast<Slot>(&entry);
    for (size_t at = hash >> indexShift; moving; at = (at + 1) & (size - 1))
      std::swap(fresh[at], moving);
  });
  slots = fresh;
  lastIndex = size - 1;
  storage = std::move(larger);
}

void Identifiers::reserveHighLevelWords() {
  hasHighLevelWords = true;
  forEach([&](Identifier &entry) {
    if (!entry && !entry.symbol && findHighLevelWord(entry.spelling().lower()) != Keyword::None)
      static_cast<Reserved &>(entry) = classify(entry.spelling());
  });
}

void Identifiers::release(Identifier &word) {
  if (!word.isContextual && word.symbol)
    return;
  released.push_back(&word);
  word.isFixed = false;
  if (word.isContextual)
    setFree(word);
}

void Identifiers::unreserve(StringRef word) {
  released.push_back(intern(word));
  freedWords.insert(word.lower());
  for (const auto &[spelling, entry] : crowdedOut)
    if (spelling.equals_insensitive(word))
      setFree(*entry);
  // Every spelling has the same hash, so they all lie in one run of slots.
  word = intern(word)->spelling();
  for (size_t at = hashOf(word, chunk(word, 0)) >> indexShift; slots[at]; at = (at + 1) & lastIndex)
    if (Identifier *entry = entryOf(slots[at]); entry->spelling().equals_insensitive(word))
      setFree(*entry);
}

} // namespace omasm
