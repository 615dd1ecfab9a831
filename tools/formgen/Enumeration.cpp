// Finds the forms that MC has. MC holds many opcodes that only its code generator uses, and does
// not say which mode each is for. So an opcode counts only if MC's matcher, given the opcode's
// own text, chooses it.
#include "Sample.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace omasm::x86;

namespace omasm::formgen {
namespace {

std::string lineOf(const Reading &reading) {
  const Draft &form = reading.form;
  const char *request = form.scheme == Scheme::Evex ? "{evex} " : form.onRequest ? "{vex} " : "";
  return request + reading.mnemonic + " " + join(reading.operands, ", ");
}

/// Some opcodes take a general register of any size, as PMOVMSKB does.
void addWiderVariants(const Oracle &oracle, const Reading &reading, std::vector<Reading> &all) {
  for (auto [i, pattern] : enumerate(reading.form.patterns())) {
    const Register narrow{pattern.kind};
    if (pattern.role != Role::Register || !narrow.isGeneral() || narrow.size() == 1)
      continue;
    const uint8_t number = oracle.findRegister(reading.operands[i]).number;
    for (unsigned size = narrow.size() * 2; size <= 8; size *= 2) {
      const Register wide = reg::general(number, size);
      Reading &variant = all.emplace_back(reading);
      variant.form.operands[i].kind = wide.kind;
      variant.operands[i] = StringRef(oracle.registers->getName(oracle.numberOf(wide))).lower();
    }
  }
}

/// The matcher lets conversions from 64-bit integers in memory through in 32-bit code, which has
/// none. The EVEX twins of older instructions are for APX, which ml lacks.
bool belongs(const Draft &form, Mode mode) {
  const StringRef name = form.opcodeName;
  return !name.contains("_EVEX") && (mode == Mode::Bits64 || !name.contains("SI642"));
}

void add(Word &word, Draft form, Mode mode) {
  auto twin = find_if(word.forms, [&](const Draft &other) {
    return other.opcode == form.opcode && other.operands == form.operands;
  });
  if (twin == word.forms.end())
    twin = word.forms.insert(twin, std::move(form));
  twin->modes |= bit(mode);
}

} // namespace

void enumerateForms(const Oracle &oracle, Catalog &catalog) {
  std::vector<Reading> readings;
  for (unsigned opcode = 0; opcode < oracle.instructions->getNumOpcodes(); ++opcode) {
    for (const Sample &sample : makeSamples(oracle, opcode)) {
      if (std::optional<Reading> reading = readSample(oracle, sample)) {
        readings.push_back(*reading);
        addWiderVariants(oracle, *reading, readings);
        if (oracle.mode == Mode::Bits64) // which can print every opcode
          catalog.byOpcode.insert({reading->form.opcodeName, {reading->mnemonic, reading->form}});
      }
    }
  }

  std::vector<std::string> lines;
  transform(readings, std::back_inserter(lines), lineOf);
  for (auto [reading, match] : zip(readings, oracle.match(lines)))
    if (match.getOpcode() == reading.form.opcode && belongs(reading.form, oracle.mode))
      add(catalog.words[reading.mnemonic], reading.form, oracle.mode);
}

} // namespace omasm::formgen
