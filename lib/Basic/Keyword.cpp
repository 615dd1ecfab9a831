// The table of keywords and registers. The compiler builds it, so it costs nothing at start-up.
#include "Basic/Keyword.h"

#include <array>
#include <string_view>

namespace omasm {
namespace {

enum class Reservation : uint8_t {
  Always,
  Contextual,
  ContextualOnX64,
  X86Only,
  X64Only,
  HighLevel
};

struct Entry {
  std::array<char, 15> text{};
  uint8_t length = 0;
  Reservation reservation = Reservation::Always;
  Keyword keyword = Keyword::None;
  Register reg;

  constexpr std::string_view spelling() const { return {text.data(), length}; }
  constexpr Entry &operator+=(std::string_view more) {
    more.copy(text.data() + length, more.size());
    length += more.size();
    return *this;
  }
};

class Table {
public:
  constexpr Table() {
#define KEYWORD(name, spelling, reservation)                                                       \
  add(Entry{{}, 0, Reservation::reservation, Keyword::name, {}} += spelling);
#define SYNONYM KEYWORD
#include "Basic/Keywords.def"
    addRegisters();
  }

  constexpr const Entry &find(std::string_view name) const { return entries[slots[slotOf(name)]]; }

  ArrayRef<Entry> all() const { return entries; }

private:
  constexpr size_t slotOf(std::string_view name) const {
    size_t slot = name.size() + size_t{31} * name.front() + size_t{131} * name[name.size() / 2] +
                  size_t{547} * name.back() + size_t{1223} * name[name.size() * 3 / 4];
    slot %= slots.size();
    while (slots[slot] && entries[slots[slot]].spelling() != name)
      slot = (slot + 1) % slots.size();
    return slot;
  }

  constexpr void add(const Entry &entry) {
    ++count;
    slots[slotOf(entry.spelling())] = count;
    entries[count] = entry;
  }

  constexpr void addNamed(std::initializer_list<std::string_view> names, Register first,
                          Reservation reservation) {
    for (std::string_view name : names) {
      add(Entry{{}, 0, reservation, Keyword::None, first} += name);
      ++first.number;
    }
  }

  constexpr void addNumbered(std::string_view prefix, std::string_view suffix, Register first,
                             uint8_t end, Reservation reservation) {
    constexpr std::string_view digits = "0123456789";
    for (Register reg = first; reg.number < end; ++reg.number) {
      Entry entry{{}, 0, reservation, Keyword::None, reg};
      entry += prefix;
      entry += digits.substr(reg.number / 10, reg.number >= 10);
      entry += digits.substr(reg.number % 10, 1);
      entry += suffix;
      add(entry);
    }
  }

  constexpr void addRegisters() {
    using enum RegisterClass;
    using enum Reservation;
    addNamed({"al", "cl", "dl", "bl"}, {Byte, 0}, Always);
    addNamed({"ah", "ch", "dh", "bh"}, {HighByte, 0}, Always);
    addNamed({"spl", "bpl", "sil", "dil"}, {Byte, 4}, X64Only);
    addNamed({"ax", "cx", "dx", "bx", "sp", "bp", "si", "di"}, {Word, 0}, Always);
    addNamed({"eax", "ecx", "edx", "ebx", "esp", "ebp", "esi", "edi"}, {Dword, 0}, Always);
    addNamed({"rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi"}, {Qword, 0}, X64Only);
    addNamed({"es", "cs", "ss", "ds", "fs", "gs"}, {Segment, 0}, Always);
    addNamed({"st"}, {Float, 0}, Always);
    addNumbered("r", "b", {Byte, 8}, 16, X64Only);
    addNumbered("r", "w", {Word, 8}, 16, X64Only);
    addNumbered("r", "d", {Dword, 8}, 16, X64Only);
    addNumbered("r", "", {Qword, 8}, 16, X64Only);
    addNamed({"cr0"}, {Control, 0}, Always);
    addNumbered("cr", "", {Control, 2}, 5, Always);
    addNamed({"cr8"}, {Control, 8}, X64Only);
    addNumbered("dr", "", {Debug, 0}, 4, Always);
    addNumbered("dr", "", {Debug, 6}, 8, Always);
    addNumbered("tr", "", {Test, 3}, 8, X86Only);
    addNumbered("mm", "", {Mmx, 0}, 8, Contextual);
    for (auto [prefix, kind] : {std::pair{"xmm", Xmm}, {"ymm", Ymm}, {"zmm", Zmm}}) {
      addNumbered(prefix, "", {kind, 0}, 8, Contextual);
      addNumbered(prefix, "", {kind, 8}, 32, X64Only);
    }
    addNumbered("k", "", {Mask, 0}, 8, Contextual);
    addNumbered("tmm", "", {Tile, 0}, 8, X64Only);
  }

  std::array<uint16_t, 2048> slots{};
  std::array<Entry, 512> entries{}; // the first stands for "not found"
  uint16_t count = 0;
};

constexpr Table table;

} // namespace

Reserved findReserved(StringRef lowerCaseName, Machine machine) {
  const Entry &entry = table.find(lowerCaseName);
  bool isX64 = machine == Machine::X64;
  if (entry.reservation == (isX64 ? Reservation::X86Only : Reservation::X64Only) ||
      (isX64 && entry.reservation == Reservation::HighLevel))
    return {};
  bool isContextual = entry.reservation == Reservation::Contextual ||
                      (isX64 && entry.reservation == Reservation::ContextualOnX64);
  return {entry.keyword, isContextual, entry.reg};
}

Keyword findHighLevelWord(StringRef lowerCaseName) {
  const Entry &entry = table.find(lowerCaseName);
  return entry.reservation == Reservation::HighLevel ? entry.keyword : Keyword::None;
}

ArrayRef<const char *> spellings(Keyword first, Keyword last) {
  static constexpr const char *all[] = {
#define KEYWORD(name, spelling, reservation) spelling,
#include "Basic/Keywords.def"
  };
  return ArrayRef(all).slice(first - Keyword::If, last - first + 1);
}

StringRef spelling(Register reg) {
  // Generated text is full of these.
  static constexpr StringRef dwords[] = {"eax", "ecx", "edx", "ebx", "esp", "ebp", "esi", "edi"};
  if (reg.kind == RegisterClass::Dword && reg.number < std::size(dwords))
    return dwords[reg.number];
  const Entry *found = llvm::find_if(table.all(), [&](const Entry &e) { return e.reg == reg; });
  return found == table.all().end() ? "" : found->spelling();
}

} // namespace omasm
