// Writes the catalog out as C++.
#include "Catalog.h"
#include "Oracle.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/TypeName.h"

#define TEXT_OF(...) #__VA_ARGS__
#define EXPANDED_TEXT_OF(...) TEXT_OF(__VA_ARGS__)

using namespace llvm;
using namespace omasm::x86;

namespace omasm::formgen {
namespace {

/// The named mnemonics have the first numbers. The classic ones follow, so that a typical program
/// touches few pages of the tables.
std::vector<std::string> numberWords(const Catalog &catalog) {
  std::vector<std::string> order{""};
  for (StringRef name : split(EXPANDED_TEXT_OF(OMASM_NAMED_MNEMONICS), ", "))
    order.push_back(name.lower());
  const std::vector<std::string> named = order;
  for (const bool newer : {false, true})
    for (const auto &[name, word] : catalog.words)
      if (!(word.entry.reservedIn & in32) == newer && !is_contained(named, name))
        order.push_back(name);
  return order;
}

struct Tables {
  void add(StringRef name, const Word &word);

  std::string names;
  std::vector<uint16_t> buckets = std::vector<uint16_t>(bucketCount);
  std::vector<MnemonicEntry> mnemonics{{}};
  std::vector<Form> forms;
  std::vector<Signature> signatures;
  std::map<Signature, uint16_t> signatureNumbers;
};

void Tables::add(StringRef name, const Word &word) {
  unsigned bucket = bucketOf(name);
  while (buckets[bucket])
    bucket = (bucket + 1) % bucketCount;
  buckets[bucket] = mnemonics.size();

  MnemonicEntry &entry = mnemonics.emplace_back(word.entry);
  entry.name = names.size();
  entry.length = name.size();
  entry.firstForm = forms.size();
  entry.formCount = word.forms.size();
  names += name;
  if (entry.formCount != word.forms.size() || entry.firstForm != forms.size())
    reportFatalUsageError("the forms of " + name + " overflow the table");
  for (const Draft &draft : word.forms) {
    entry.modes |= draft.modes;
    entry.branch |= draft.operands[0].role == Role::Target;
    const auto [number, isNew] = signatureNumbers.try_emplace(draft, signatures.size());
    if (isNew)
      signatures.push_back(draft);
    forms.emplace_back(draft).signature = number->second;
  }
}

std::vector<uint16_t> listRegisters(const Oracle &oracle) {
  std::vector<uint16_t> numbers;
  for (unsigned kind = 0; kind < registerClassCount; ++kind) {
    // MC has no test registers, and debug registers encode alike.
    const auto stand =
        RegisterClass(kind) == RegisterClass::Test ? RegisterClass::Debug : RegisterClass(kind);
    for (uint8_t number = 0; number < registersInClass; ++number)
      numbers.push_back(oracle.numberOf({stand, number}));
  }
  return numbers;
}

// The initialiser of each kind of record.
template <class T> std::string text(const T &value);

template <class... T> std::string braced(const T &...fields) {
  return "{" + join(std::vector{text(fields)...}, ",") + "}";
}

template <class T> std::string text(const T &v) {
  if constexpr (std::is_integral_v<T>)
    return utostr(v);
  else if constexpr (std::is_enum_v<T>)
    return getTypeName<T>().rsplit(':').second.str() + braced(unsigned(v));
  else if constexpr (std::is_same_v<T, Pattern>)
    return v.role == Role::None
               ? "{}"
               : braced(v.role, v.kind, v.size, v.detail, v.otherSizes, v.isSigned, v.refusesWide);
  else if constexpr (std::is_same_v<T, Signature>)
    return braced(v.count, v.scheme, v.masking, v.control, v.operands, v.slots);
  else if constexpr (std::is_same_v<T, Form>)
    return braced(v.opcode, v.signature, v.modes, v.constant, v.needsSizeIn, v.waits, v.isOnWords,
                  v.setsW, v.prefix, v.secondByte);
  else if constexpr (std::is_same_v<T, MnemonicEntry>)
    return braced(v.name, v.length, v.modes, v.firstForm, v.formCount, v.reservedIn, v.requirement,
                  v.branch, v.sizeCheck, v.is, v.prefixByte, v.takes);
  else
    return "{" + std::apply([](const auto &...elements) { return braced(elements...); }, v) + "}";
}

template <class T>
void write(raw_ostream &out, StringRef declarator, const std::vector<T> &records) {
  out << "const " << declarator << " = {\n";
  for (const T &record : records)
    out << text(record) << ",\n";
  out << "};\n";
}

} // namespace

void writeTables(const Catalog &catalog, const Oracle &x86, const Oracle &x64, raw_ostream &out) {
  Tables tables;
  const std::vector<std::string> order = numberWords(catalog);
  for (const std::string &name : drop_begin(order))
    tables.add(name, catalog.words.at(name));

  out << "// Made by tools/formgen.\n#include \"X86/Forms.h\"\nnamespace omasm::x86::tables {\n";
  out << "const char names[] = \"" << tables.names << "\";\n";
  write(out, "uint16_t buckets[]", tables.buckets);
  write(out, "MnemonicEntry mnemonics[]", tables.mnemonics);
  write(out, "Form forms[]", tables.forms);
  write(out, "Signature signatures[]", tables.signatures);
  write(out, "uint16_t registers[]", listRegisters(x64));

  const MCInst ripRelative = x64.match({"lea rax, [rip]"})[0];
  const auto flagsOf = [&](const std::string &line) { return x64.match({line})[0].getFlags(); };
  out << "const Constants constants = "
      << braced(order.size(), x64.instructions->getNumOpcodes(), x64.registers->getNumRegs(),
                ripRelative.getOperand(1).getReg().id(), flagsOf("{vex3} vzeroall"),
                flagsOf("{disp8} lea rax, [rax]"), flagsOf("{disp32} lea rax, [rax]"),
                std::array{x86.feature("32bit-mode"), x86.feature("64bit-mode"),
                           x86.feature("16bit-mode")})
      << ";\n}\n";
}

} // namespace omasm::formgen
