// The instruction set as the generator builds it up, and the steps that do so, in their order.
#pragma once

#include "X86/Forms.h"

#include "llvm/Support/Regex.h"

#include <map>
#include <string>
#include <vector>

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace omasm::formgen {

class Oracle;

/// A form before it has a place in the table.
struct Draft : x86::Form, x86::Signature {
  std::string opcodeName;
  bool onRequest = false; // a VEX form that came after its EVEX twin

  MutableArrayRef<x86::Pattern> patterns() { return {operands.data(), count}; }
  ArrayRef<x86::Pattern> patterns() const { return {operands.data(), count}; }
  /// Null if it has none.
  x86::Pattern *memory();
  /// One that the opcode implies, so that the MCInst stays as it is.
  void addOperand(x86::Pattern pattern) {
    operands.at(count) = pattern;
    ++count;
  }
  /// Keeps the MCInst as it is, with `slot` standing in for the operand.
  void removeOperand(unsigned index, x86::Slot slot = x86::Slot::End);
  /// Exchanges the places of the first two operands in the MCInst.
  void swapSlots();
  /// The same instruction, written the other way round.
  void swapOperands();
};

struct Word {
  std::vector<Draft> forms;
  x86::MnemonicEntry entry{};
};

struct Catalog {
  std::vector<Draft> &operator[](StringRef mnemonic) { return words[mnemonic.str()].forms; }

  /// Adds the forms of an opcode that MC's matcher never chooses, to `mnemonic` or else to its own.
  void adopt(
      StringRef opcodeName, uint8_t modes, StringRef mnemonic = {},
      llvm::function_ref<void(Draft &)> change = [](Draft &) {});
  /// Gives `mnemonic` the forms of `original` that `change` keeps.
  void derive(
      StringRef mnemonic, StringRef original,
      llvm::function_ref<bool(Draft &)> change = [](Draft &) { return true; });
  void forEach(StringRef mnemonics, llvm::function_ref<void(Draft &)> change);
  /// Removes the forms for which `test` holds.
  void remove(StringRef mnemonics, llvm::function_ref<bool(Draft &)> test);
  /// Gives the forms for which `change` holds a changed twin for 32-bit code, and leaves them to
  /// 64-bit code.
  void vary32(StringRef mnemonics, llvm::function_ref<bool(Draft &)> change);

  std::map<std::string, Word, std::less<>> words;
  /// Every opcode, even those that MC's matcher never chooses.
  std::multimap<std::string, std::pair<std::string, Draft>, std::less<>> byOpcode;
};

constexpr uint8_t in32 = x86::bit(Mode::Bits32), in64 = x86::bit(Mode::Bits64);
constexpr uint8_t inBoth = in32 | in64;
constexpr uint8_t operandSizePrefix = 0x66, addressSizePrefix = 0x67;

/// The words of a list that has spaces between them.
std::vector<std::string> each(StringRef list);

/// Matches the whole of a name against any of a list of regular expressions.
class NameSet {
public:
  explicit NameSet(StringRef list);
  bool contains(StringRef name) const { return regex.match(name); }

private:
  llvm::Regex regex;
};

/// Adds the forms that MC has for the oracle's machine.
void enumerateForms(const Oracle &oracle, Catalog &catalog);
/// Turns MC's operand lists into ml's.
void adaptOperands(Catalog &catalog);
/// Turns MC's mnemonics into ml's.
void respell(Catalog &catalog);
/// Notes the processor that each mnemonic needs, where it is reserved, and the prefixes that it
/// takes.
void classify(Catalog &catalog);
/// Sets the sizes with which each form's memory may be written.
void allowMemorySizes(Catalog &catalog);
/// Puts each mnemonic's forms in ml's order of preference.
void orderForms(Catalog &catalog);
/// Derives the forms of 16-bit code from those of 32-bit code.
void addSixteenBitForms(const Oracle &oracle, Catalog &catalog);
/// Writes the definitions of what Forms.h declares.
void writeTables(const Catalog &catalog, const Oracle &x86, const Oracle &x64,
                 llvm::raw_ostream &out);

} // namespace omasm::formgen
