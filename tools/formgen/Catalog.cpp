// The edits by which ml's instruction set is derived from MC's.
#include "Catalog.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ErrorHandling.h"

using namespace llvm;
using namespace omasm::x86;

namespace omasm::formgen {

std::vector<std::string> each(StringRef list) {
  SmallVector<StringRef> words;
  list.split(words, ' ');
  return {words.begin(), words.end()};
}

NameSet::NameSet(StringRef list) : regex("^(" + join(each(list), "|") + ")$") {
  if (!regex.isValid())
    reportFatalUsageError("bad pattern in " + list);
}

Pattern *Draft::memory() {
  Pattern *found = find_if(patterns(), [](const Pattern &pattern) { return pattern.isMemory(); });
  return found == patterns().end() ? nullptr : found;
}

void Draft::removeOperand(unsigned index, Slot slot) {
  std::shift_left(operands.begin() + index, operands.end(), 1);
  operands.back() = {};
  --count;
  for (Slot &origin : slots) {
    if (origin == Slot(index))
      origin = slot;
    else if (origin > Slot(index) && origin < Slot::End)
      origin = Slot(unsigned(origin) - 1);
  }
}

void Draft::swapSlots() {
  for (Slot &origin : slots)
    if (origin <= Slot(1))
      origin = Slot(1 - unsigned(origin));
}

void Draft::swapOperands() {
  std::swap(operands[0], operands[1]);
  swapSlots();
}

void Catalog::adopt(StringRef opcodeName, uint8_t modes, StringRef mnemonic,
                    function_ref<void(Draft &)> change) {
  const auto readings = make_range(byOpcode.equal_range(opcodeName));
  if (readings.empty())
    reportFatalUsageError("this LLVM has no opcode " + opcodeName);
  for (auto [ownMnemonic, form] : make_second_range(readings)) {
    form.modes = modes;
    change(form);
    (*this)[mnemonic.empty() ? ownMnemonic : mnemonic].push_back(form);
  }
}

void Catalog::derive(StringRef mnemonic, StringRef original, function_ref<bool(Draft &)> change) {
  for (Draft form : std::vector((*this)[original]))
    if (change(form))
      (*this)[mnemonic].push_back(form);
}

void Catalog::forEach(StringRef mnemonics, function_ref<void(Draft &)> change) {
  for (const std::string &mnemonic : each(mnemonics))
    llvm::for_each((*this)[mnemonic], change);
}

void Catalog::remove(StringRef mnemonics, function_ref<bool(Draft &)> test) {
  for (const std::string &mnemonic : each(mnemonics))
    erase_if((*this)[mnemonic], test);
}

void Catalog::vary32(StringRef mnemonics, function_ref<bool(Draft &)> change) {
  for (const std::string &mnemonic : each(mnemonics)) {
    std::vector<Draft> &forms = (*this)[mnemonic];
    for (size_t i = 0, count = forms.size(); i < count; ++i) {
      Draft twin = forms[i];
      if (!(twin.modes & in32) || !change(twin))
        continue;
      twin.modes = in32;
      forms[i].modes &= ~in32;
      forms.push_back(twin);
    }
  }
}

} // namespace omasm::formgen
