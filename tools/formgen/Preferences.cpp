// ml's choice among encodings that do the same. The assembler takes the first form that fits.
#include "Catalog.h"

using namespace llvm;
using namespace omasm::x86;

namespace omasm::formgen {
namespace {

/// Between two registers, MC puts the destination of a general instruction in ModRM's r/m field and
/// ml puts it in the reg field. They also differ about MMX's MOVQ, and about which source of FMA4
/// and of XOP's shifts is in r/m.
void reverseDirection(const Catalog &catalog, Draft &form) {
  static const NameSet eitherSource("VF.*4Y?rr VP(ROT|SH[AL])[BWDQ]rr");
  const auto reversed = catalog.byOpcode.find(form.opcodeName + "_REV");
  if (reversed == catalog.byOpcode.end())
    return;
  const RegisterClass kind = form.operands[0].kind;
  const bool isPair = form.count == 2 && kind == form.operands[1].kind &&
                      (Register{kind}.isGeneral() || kind == RegisterClass::Mmx);
  if (isPair || eitherSource.contains(form.opcodeName))
    form.opcode = reversed->second.second.opcode;
}

/// The shortest number wins, so `add ax, 1` does not take the accumulator's form, which is as
/// short.
auto cost(const Draft &form) {
  unsigned numberBytes = 0;
  int implied = 0;
  for (const Pattern &pattern : form.patterns()) {
    numberBytes += pattern.role == Role::Immediate ? pattern.size : 0;
    implied += pattern.role == Role::FixedRegister || pattern.role == Role::Absolute;
  }
  return std::tuple(form.onRequest, form.scheme == Scheme::Evex, numberBytes, -implied);
}

} // namespace

void orderForms(Catalog &catalog) {
  for (Word &word : make_second_range(catalog.words)) {
    std::multimap<decltype(cost({})), Draft> ordered;
    for (Draft &form : word.forms) {
      reverseDirection(catalog, form);
      ordered.emplace(cost(form), form);
    }
    copy(make_second_range(ordered), word.forms.begin());
  }
}

} // namespace omasm::formgen
