// Where ml takes other operands than MC does, or encodes them another way.
#include "Catalog.h"

using namespace llvm;
using namespace omasm::x86;

namespace omasm::formgen {
namespace {

constexpr Pattern constant(uint8_t value) {
  return {Role::Constant, RegisterClass::None, 0, value};
}

uint8_t sizeOf(const Pattern &pattern) {
  return pattern.isRegister() ? Register{pattern.kind}.size() : pattern.size;
}

void adaptMoves(Catalog &catalog) {
  catalog.derive("mov", "movabs");
  catalog.adopt("MOV16rs", inBoth);
  // The moves of test registers come three opcodes after those of debug registers.
  catalog.derive("mov", "mov", [](Draft &form) {
    const bool reads = form.opcodeName == "MOV32rd";
    form.operands[reads].kind = RegisterClass::Test;
    form.secondByte = reads ? 0x24 : 0x26;
    return reads || form.opcodeName == "MOV32dr";
  });

  // In 64-bit code, VMOVQ with memory is the wide VMOVD, and either name may stand for the other.
  catalog.forEach("vmovq", [](Draft &form) {
    if (form.memory())
      form.modes &= in32;
  });
  for (const std::string &opcode :
       each("VMOV64toPQIrm VMOVPQIto64mr VMOV64toPQIZrm VMOVPQIto64Zmr"))
    catalog.adopt(opcode, in64, "vmovq");
  catalog.derive("vmovd", "vmovq", [](Draft &form) { return form.modes == in64; });
  catalog.derive("movd", "movq", [](Draft &form) {
    return form.operands[0].kind == RegisterClass::Qword ||
           form.operands[1].kind == RegisterClass::Qword;
  });
  for (const std::string &opcode :
       each("MOV64toPQIrm MOVPQIto64mr MMX_MOVD64to64rm MMX_MOVD64from64mr"))
    catalog.adopt(opcode, in64, "movd");
}

void adaptExchanges(Catalog &catalog) {
  catalog.forEach("test", [](Draft &form) {
    if (StringRef(form.opcodeName).ends_with("rr"))
      form.swapSlots();
  });
  for (const std::string &mnemonic : each("test xchg"))
    catalog.derive(mnemonic, mnemonic, [](Draft &form) {
      form.swapOperands();
      const bool isNumberAndWideMemory =
          form.operands[0].role == Role::Immediate && form.memory() && form.memory()->size > 1;
      return form.operands[0] != form.operands[1] && !isNumberAndWideMemory;
    });
}

void adaptStackAndCalls(Catalog &catalog) {
  for (const std::string &mnemonic : each("push pop"))
    erase_if(catalog[mnemonic],
             [](const Draft &form) { return form.operands[0].kind == RegisterClass::Segment; });
  for (const std::string &opcode :
       each("PUSHCS PUSHDS PUSHES PUSHFS PUSHGS PUSHSS POPDS POPES POPFS POPGS POPSS"))
    catalog.adopt(opcode + "32", in32);
  for (const std::string &opcode : each("PUSHFS64 PUSHGS64 POPFS64 POPGS64"))
    catalog.adopt(opcode, in64);
  catalog.forEach("push pop",
                  [](Draft &form) { form.needsSizeIn = form.operands[0].size == 2 ? inBoth : 0; });

  for (const auto &[mnemonic, opcode] : {std::pair{"call", "FARCALL"}, {"jmp", "FARJMP"}})
    for (const unsigned bits : {16, 32})
      catalog.adopt(opcode + std::to_string(bits) + "m", inBoth, mnemonic, [&](Draft &form) {
        form.operands[0] = {Role::FarPointer, {}, uint8_t(bits / 8 + 2)};
        form.needsSizeIn = inBoth;
      });
  for (const std::string &opcode : each("CALL16r CALL16m JMP16r JMP16m"))
    catalog.adopt(opcode, in64);

  for (const std::string &mnemonic : each("ret retf"))
    catalog.derive(mnemonic, mnemonic, [](Draft &form) {
      const bool isBare = form.count == 0;
      form.addOperand(constant(0));
      return isBare;
    });
  catalog.derive("int", "int3", [](Draft &form) {
    form.addOperand(constant(3));
    return true;
  });
}

void adaptArithmetic(Catalog &catalog) {
  catalog.forEach("rcl rcr rol ror sar shl shr", [](Draft &form) {
    if (form.count == 1)
      form.addOperand(constant(1));
  });
  catalog.derive("imul", "imul", [](Draft &form) {
    if (form.count != 3 || !form.operands[1].isRegister())
      return false;
    form.removeOperand(1, Slot(0));
    return true;
  });
  catalog.forEach("adc add and cmp imul mov or sbb sub test xor", [](Draft &form) {
    for (Pattern &pattern : form.patterns())
      if (pattern.role == Role::Immediate)
        pattern.detail = sizeOf(form.operands[form.operands[0].role == Role::Immediate]);
  });
  catalog.forEach("rcl rcr rol ror sar shl shr in", [](Draft &form) {
    if (form.operands[1].role == Role::Immediate && sizeOf(form.operands[0]) == 1)
      form.operands[1].detail = 1;
  });
  // MOV has a wider field to turn to. IMUL just refuses, though ml 6.14's does not.
  catalog.vary32("imul",
                 [](Draft &form) { return form.patterns().back().role == Role::Immediate; });
  catalog.forEach("imul mov", [](Draft &form) {
    const bool multiplies = StringRef(form.opcodeName).starts_with("IMUL") && form.modes == in64;
    if (Pattern &last = form.patterns().back(); last.role == Role::Immediate)
      last.isSigned = multiplies || form.opcodeName == "MOV64ri32";
  });
  catalog.forEach("push", [](Draft &form) {
    if (form.operands[0].role == Role::Immediate)
      form.operands[0].detail = form.modes == in64 ? 8 : 4;
  });
  catalog.forEach("aad aam", [](Draft &form) {
    form.removeOperand(0, Slot::Constant);
    form.constant = 10;
  });
}

bool hasQwordRegister(Draft &form) {
  return any_of(form.patterns(), [](const Pattern &p) { return p.kind == RegisterClass::Qword; });
}

/// Lets the general register at `index` be of the class `to` where it is of the class `from`.
void allowRegister(Catalog &catalog, StringRef mnemonics, unsigned index, RegisterClass from,
                   RegisterClass to) {
  for (const std::string &mnemonic : each(mnemonics))
    catalog.derive(mnemonic, mnemonic, [&](Draft &form) {
      Pattern &pattern = form.operands[index];
      if (pattern.role != Role::Register || pattern.kind != from)
        return false;
      pattern.kind = to;
      return true;
    });
}

/// Where the width of a general register makes no difference, ml and MC allow different ones.
void adaptRegisterWidths(Catalog &catalog) {
  using enum RegisterClass;
  catalog.remove("extractps vextractps vmovw vpinsrb vpinsrw tpause umwait", hasQwordRegister);
  catalog.remove("lar lsl", [](Draft &form) {
    return !form.memory() && form.operands[0].kind != form.operands[1].kind;
  });
  catalog.remove("movsxd", [](Draft &form) { return form.operands[0].kind != Qword; });
  catalog.forEach("movmskpd movmskps pextrb pextrw pinsrw pmovmskb rdpid vpmovmskb",
                  [](Draft &form) { form.setsW = hasQwordRegister(form); });
  allowRegister(catalog, "encodekey128 encodekey256 incsspd kmovb kmovd kmovw rdsspd vpextrd", 0,
                Dword, Qword);
  allowRegister(
      catalog, "encodekey128 encodekey256 kmovb kmovd kmovw vpbroadcastb vpbroadcastd vpbroadcastw",
      1, Dword, Qword);

  // For BMI and TBM, ml checks nothing of the operand that may be memory.
  const std::pair<StringRef, unsigned> unchecked[] = {
      {"bextr blcfill blci blcic blcmsk blcs blsfill blsi blsic blsmsk blsr bzhi rorx sarx shlx "
       "shrx t1mskc tzmsk",
       1},
      {"andn pdep pext", 2}};
  for (const auto &[mnemonics, index] : unchecked) {
    allowRegister(catalog, mnemonics, index, Qword, Dword);
    allowRegister(catalog, mnemonics, index, Dword, Word);
    allowRegister(catalog, mnemonics, index, Dword, Qword);
  }
}

/// Gives forms without operands the registers that they work on, by their numbers. An address has
/// the mode's size or, if `takesHalf`, half of it. What is no address is a DWORD if `takesHalf`,
/// and otherwise like one.
void nameRegisters(Catalog &catalog, StringRef mnemonics, ArrayRef<uint8_t> numbers,
                   bool takesHalf) {
  for (const std::string &mnemonic : each(mnemonics)) {
    Draft form = catalog[mnemonic].at(0);
    catalog[mnemonic].clear();
    form.count = numbers.size();
    for (const Mode mode : {Mode::Bits32, Mode::Bits64}) {
      const RegisterClass whole = reg::general(0, addressSize(mode)).kind;
      form.modes = bit(mode);
      for (auto [number, pattern] : zip(numbers, form.patterns()))
        pattern = {Role::FixedRegister, takesHalf ? RegisterClass::Dword : whole, 0, number};
      form.operands[0].kind = whole;
      catalog[mnemonic].push_back(form);
      if (!takesHalf)
        continue;
      Draft &half = catalog[mnemonic].emplace_back(form);
      half.operands[0].kind = reg::general(0, addressSize(mode) / 2).kind;
      half.prefix = addressSizePrefix;
    }
  }
}

/// Registers that the opcode implies, and that ml wants written.
void adaptImpliedOperands(Catalog &catalog) {
  using namespace reg;
  nameRegisters(catalog, "monitor monitorx pvalidate rmpadjust rmpquery rmpupdate", {A, C, D},
                false);
  nameRegisters(catalog, "mwait", {A, C}, false);
  nameRegisters(catalog, "mwaitx", {A, C, B}, false);
  nameRegisters(catalog, "psmash", {A}, false);
  nameRegisters(catalog, "vmload vmrun vmsave", {A}, true);
  nameRegisters(catalog, "invlpga invlpgb", {A, C}, true);
  catalog.forEach("hreset skinit", [](Draft &form) {
    form.addOperand({Role::FixedRegister, RegisterClass::Dword, 0, A});
  });
}

/// Forms that ml lacks, of mnemonics that it has. Most came with AVX10.2.
void removeUnknownForms(Catalog &catalog) {
  catalog.remove("vmpsadbw vpdpbssd vpdpbssds vpdpbsud vpdpbsuds vpdpbuud vpdpbuuds vpdpwsud "
                 "vpdpwsuds vpdpwusd vpdpwusds vpdpwuud vpdpwuuds vsm4key4 vsm4rnds4",
                 [](Draft &form) { return form.scheme == Scheme::Evex; });
  catalog.remove("vmovd vmovw",
                 [](Draft &form) { return form.operands[0].kind == form.operands[1].kind; });
  catalog.remove("rdmsr wrmsrns", [](Draft &form) { return form.count != 0; });
  catalog.remove("vpackssdw vpackusdw",
                 [](Draft &form) { return form.memory() && form.memory()->detail; });
  catalog.remove("vprotb vprotd vprotq vprotw", [](Draft &form) {
    return form.memory() && form.operands[2].role == Role::Immediate;
  });
}

} // namespace

void adaptOperands(Catalog &catalog) {
  adaptMoves(catalog);
  adaptExchanges(catalog);
  adaptStackAndCalls(catalog);
  adaptArithmetic(catalog);
  adaptRegisterWidths(catalog);
  adaptImpliedOperands(catalog);
  removeUnknownForms(catalog);
  catalog.forEach("vpermil2pd vpermil2ps",
                  [](Draft &form) { form.operands[4].role = Role::Nibble; });
}

} // namespace omasm::formgen
