// 16-bit code has the forms of 32-bit code, and MC turns their size prefixes round. These are the
// exceptions: what takes its size from the mode, and what has a prefix that is not MC's.
#include "Catalog.h"
#include "Oracle.h"

#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace omasm::x86;

namespace omasm::formgen {
namespace {

constexpr uint8_t in16 = bit(Mode::Bits16);

class Narrowing {
public:
  explicit Narrowing(const Oracle &oracle) {
    for (unsigned opcode = 0; opcode < oracle.instructions->getNumOpcodes(); ++opcode)
      opcodes[oracle.instructions->getName(opcode)] = opcode;
  }

  /// Makes a form of 32-bit code into that of 16-bit code.
  void narrow(StringRef mnemonic, Draft &form) const {
    const StringRef name = form.opcodeName;
    Pattern &first = form.operands[0];
    if (first.role == Role::Target && first.size == 4) {
      first.size = 2;
      rename(form, name.ends_with("_4") ? "_4" : "32", name.ends_with("_4") ? "_2" : "16");
    } else if (form.memory() && form.memory()->role == Role::Absolute) {
      rename(form, name.ends_with("a") ? "o32a" : "ao32", name.ends_with("a") ? "o16a" : "ao16");
    } else if (sizedByMode.contains(mnemonic) ||
               (pushes.contains(mnemonic) && first.kind == RegisterClass::Segment)) {
      form.prefix = 0;
      rename(form, "32", "16");
    } else if (countsInWords.contains(mnemonic) || hasWordImage.contains(mnemonic)) {
      form.prefix = 0;
    } else if (countsInDwords.contains(mnemonic)) {
      form.prefix = addressSizePrefix;
    } else if (hasDwordImage.contains(mnemonic)) {
      form.prefix = operandSizePrefix;
    } else if (pushes.contains(mnemonic) && first.isMemory()) {
      form.needsSizeIn = first.size == 2 ? 0 : in16;
    }
  }

  /// These name a register that holds an address of the mode's size, or need protected mode.
  const NameSet lacking{"monitorx? pvalidate rmp.* psmash vm(load|run|save) invlpg(a|b)"};

private:
  void rename(Draft &form, StringRef from, StringRef to) const {
    std::string name = form.opcodeName;
    name.replace(name.rfind(from), from.size(), to);
    form.opcode = opcodes.at(name);
  }

  StringMap<unsigned> opcodes;
  const NameSet sizedByMode{"ret[nfw]? pusha popa [ls][gi]dt"};
  const NameSet pushes{"pushw? pop"};
  const NameSet countsInWords{"loop(n?[ez])?w"};
  const NameSet countsInDwords{"loop(n?[ez])?d"};
  const NameSet hasWordImage{"f(ldenv|n?save|n?stenv|rstor)w"};
  const NameSet hasDwordImage{"f(ldenv|n?save|n?stenv|rstor)d"};
};

} // namespace

void addSixteenBitForms(const Oracle &oracle, Catalog &catalog) {
  const Narrowing narrowing(oracle);
  for (auto &[mnemonic, word] : catalog.words) {
    if (narrowing.lacking.contains(mnemonic))
      continue;
    std::vector<Draft> forms;
    for (Draft form : word.forms) {
      if (form.modes & in32) {
        Draft twin = form;
        twin.needsSizeIn = form.needsSizeIn & in32 ? in16 : 0;
        narrowing.narrow(mnemonic, twin);
        const bool isSame = twin.opcode == form.opcode && twin.prefix == form.prefix;
        if (isSame) {
          form.modes |= in16;
          form.needsSizeIn |= twin.needsSizeIn;
        } else {
          twin.modes = in16;
          forms.push_back(twin);
        }
      }
      forms.push_back(form);
    }
    word.forms = std::move(forms);
  }
}

} // namespace omasm::formgen
