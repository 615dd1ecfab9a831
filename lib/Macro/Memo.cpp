#include "Macro/Memo.h"

#include "Macro/Macro.h"

#include "llvm/Support/TrailingObjects.h"
#include "llvm/Support/xxhash.h"

namespace omasm {
namespace {

constexpr size_t longestText = 512;
constexpr size_t longestCode = 2048;
constexpr size_t mostDependencies = 24;

/// All that a remembered text can have learnt from a name.
struct Meaning {
  const Symbol *symbol = nullptr;
  Integer value; // of a constant; for a text macro, which of its texts it has

  bool operator==(const Meaning &) const = default;
};

/// Nothing for what has more to it, as a label or a structure has, or changes by itself.
std::optional<Meaning> meaningOf(const Identifier &name) {
  const Symbol *symbol = name.symbol;
  if (!symbol || isa<Macro>(symbol))
    return Meaning{symbol};
  if (const auto *constant = dyn_cast<Constant>(symbol); constant && constant->isPlainNumber())
    return Meaning{symbol, constant->integer()};
  if (const auto *text = dyn_cast<TextMacro>(symbol);
      text && text->source == TextMacro::Source::Stored)
    return Meaning{symbol, {text->revision}};
  return std::nullopt;
}

struct Dependency {
  Identifier *name;
  Meaning meaning;

  bool holds() const {
    if (name->symbol != meaning.symbol)
      return false;
    return !meaning.symbol || meaningOf(*name) == meaning;
  }
};

/// Gives false if one of the names that were looked up since `start` cannot be depended on.
bool findDependencies(const Identifiers &identifiers, size_t start,
                      SmallVectorImpl<Dependency> &found) {
  if (identifiers.lookupCount() - start > Identifiers::lookupsKept)
    return false;
  for (size_t index = start; index != identifiers.lookupCount(); ++index) {
    Identifier *name = identifiers.lookup(index);
    if (*name && !name->symbol) // it is reserved, but not fixed
      return false;
    if (llvm::any_of(found, [name](const Dependency &known) { return known.name == name; }))
      continue;
    const std::optional<Meaning> meaning = meaningOf(*name);
    if (!meaning || found.size() == mostDependencies)
      return false;
    found.push_back({name, *meaning});
  }
  return true;
}

} // namespace

struct Memo::Entry final : llvm::TrailingObjects<Entry, Dependency, char, uint8_t> {
  Integer value;
  uint32_t key; // the state's id, and the use
  uint32_t steps;
  uint16_t dependencyCount;
  uint16_t textLength;
  uint16_t codeSize;

  size_t numTrailingObjects(OverloadToken<Dependency>) const { return dependencyCount; }
  size_t numTrailingObjects(OverloadToken<char>) const { return textLength; }

  ArrayRef<Dependency> dependencies() const {
    return getTrailingObjects<Dependency>(dependencyCount);
  }
  StringRef text() const { return {getTrailingObjects<char>(), textLength}; }
  ArrayRef<uint8_t> code() const { return getTrailingObjects<uint8_t>(codeSize); }
};

/// A text has one slot, which it takes from any other.
struct Memo::Slot {
  static constexpr unsigned checkBits = 10;

  uint32_t place : 17;        // of the entry in the store; 0 for none
  uint32_t check : checkBits; // more of the hash
  uint32_t failures : 5;      // the runs in a row that were not replays, as far as it can count

  /// A text whose names keep changing, or that has effects, is tried only now and then.
  bool isWorthRecording() const { return failures <= 4; }
};

/// It grows to a size that stays in the processor's caches. When that is full, all is forgotten.
struct Memo::Store {
  using Unit = uint64_t;
  static_assert(alignof(Entry) <= alignof(Unit));

  const Entry &entryOf(Slot slot) const {
    return *reinterpret_cast<const Entry *>(&entries[slot.place]);
  }
  /// Gives the place of room for an entry.
  size_t allocate(size_t bytes) {
    constexpr size_t mostUnits = (size_t{1} << 17) - 1;
    const size_t units = llvm::divideCeil(bytes, sizeof(Unit));
    if (entries.size() + units > mostUnits) {
      for (Slot &slot : slots)
        slot.place = 0;
      entries.truncate(1);
      hasOverflowed = true;
    }
    entries.resize_for_overwrite(entries.size() + units);
    return entries.size() - units;
  }

  std::array<Slot, 8192> slots{};
  SmallVector<Unit, 0> entries{0};
  bool hasOverflowed = false; // so a text gets an entry only when it is seen again
};

Memo::Memo(Context &context, MacroHost &host)
    : context(context), host(host), states{{context.state(), 1}}, seenRevision(context.revision) {}

Memo::~Memo() = default;

/// Programs go back and forth between a few states, as those of .DATA and .CODE are.
void Memo::identifyState() {
  constexpr size_t statesKept = 8;
  seenRevision = context.revision;
  const Context::State state = context.state();
  auto *known = llvm::find_if(states, [&](const auto &kept) { return kept.first == state; });
  if (known == states.end()) {
    states.truncate(std::min(states.size(), statesKept - 1));
    ++statesSeen;
    // The type that a register is assumed to point to may yet be completed.
    known = &states.emplace_back(state,
                                 state.environment.assumptions.hasTypes() ? noState : statesSeen);
  }
  std::rotate(states.begin(), known, known + 1);
}

void Memo::noteCode(ArrayRef<uint8_t> bytes) {
  if (code.size() + bytes.size() > 16 * longestCode)
    return spoil();
  llvm::append_range(code, bytes);
}

bool Memo::replay(const Entry &entry) {
  for (const Dependency &dependency : entry.dependencies())
    if (!dependency.holds())
      return false;
  if (entry.codeSize) {
    if (!host.appendCode(entry.code()))
      return false;
    noteCode(entry.code());
  }
  // For the text that this one is a part of.
  for (const Dependency &dependency : entry.dependencies())
    context.identifiers.noteLookup(dependency.name);
  context.budget.charge(entry.steps);
  return true;
}

/// If it gives false, it may have started `recording`.
bool Memo::replay(Use use, Line text, Integer &value, Recording &recording) {
  if (text.size() > longestText)
    return false;
  if (!store) [[unlikely]] {
    constexpr unsigned fewTexts = 128; // which take less time than making the store does
    ++textsSeen;
    if (textsSeen < fewTexts)
      return false;
    store = std::make_unique<Store>();
    store->entries.reserve(8191); // which doubles to the most that it will need
  }
  const uint32_t state = stateId();
  if (state == noState)
    return false;
  const uint32_t key = state << 2 | static_cast<uint32_t>(use);
  const uint64_t hash = llvm::xxh3_64bits(text) + key;
  const auto check = static_cast<uint16_t>(hash >> (64 - Slot::checkBits));
  Slot &slot = store->slots[hash % store->slots.size()];
  if (slot.check != check) {
    slot = {.check = check};
  } else if (slot.place) {
    const Entry &entry = store->entryOf(slot);
    if (entry.key == key && entry.text() == text && replay(entry)) {
      slot.failures = 0;
      value = entry.value;
      return true;
    }
  }
  ++slot.failures;
  const bool mayNeverRecur = slot.failures == 1 && store->hasOverflowed;
  if (slot.isWorthRecording() && !mayNeverRecur)
    recording = {&slot,
                 check,
                 key,
                 spoils,
                 context.revision,
                 context.budget.stepsUsed(),
                 context.identifiers.lookupCount(),
                 code.size()};
  return false;
}

void Memo::record(const Recording &recording, Line text, Integer value) {
  if (recording.spoils != spoils || recording.revision != context.revision)
    return;
  const ArrayRef<uint8_t> bytes = ArrayRef(code).drop_front(recording.codeSize);
  const uint64_t steps = context.budget.stepsUsed() - recording.steps;
  SmallVector<Dependency, mostDependencies> dependencies;
  if (bytes.size() > longestCode || !llvm::isUInt<32>(steps) ||
      !findDependencies(context.identifiers, recording.lookups, dependencies))
    return;

  const size_t place = store->allocate(Entry::totalSizeToAlloc<Dependency, char, uint8_t>(
      dependencies.size(), text.size(), bytes.size()));
  auto *entry = new (&store->entries[place]) Entry;
  entry->value = value;
  entry->key = recording.key;
  entry->steps = steps;
  entry->dependencyCount = dependencies.size();
  entry->textLength = text.size();
  entry->codeSize = bytes.size();
  llvm::uninitialized_copy(dependencies, entry->getTrailingObjects<Dependency>());
  llvm::copy(text, entry->getTrailingObjects<char>());
  llvm::copy(bytes, entry->getTrailingObjects<uint8_t>());
  recording.slot->place = place;
  recording.slot->check = recording.check;
}

} // namespace omasm
