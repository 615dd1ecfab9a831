// ml's mnemonics, in terms of MC's.
#include "Catalog.h"

using namespace llvm;
using namespace omasm::x86;

namespace omasm::formgen {
namespace {

/// Calls `action` for each "new=old" in the list.
void forEachPair(StringRef list, function_ref<void(std::string, std::string)> action) {
  for (const std::string &pair : each(list)) {
    const auto [left, right] = StringRef(pair).split('=');
    action(left.str(), right.str());
  }
}

void addSynonyms(Catalog &catalog, StringRef pairs, const std::string &before = "",
                 const std::string &after = "") {
  forEachPair(pairs, [&](const std::string &synonym, const std::string &original) {
    catalog.derive(before + synonym + after, before + original + after);
  });
}

auto withPrefix(uint8_t prefix) {
  return [=](Draft &form) {
    form.prefix = prefix;
    return true;
  };
}

void addBranches(Catalog &catalog) {
  const auto adopt = [&](StringRef opcodes, uint8_t modes, uint8_t size) {
    for (const std::string &opcode : each(opcodes))
      catalog.adopt(opcode, modes, {}, [&](Draft &form) { form.operands[0].size = size; });
  };
  adopt("JMP_1 JCC_1 JECXZ LOOP LOOPE LOOPNE", inBoth, 1);
  adopt("JCXZ", in32, 1);
  adopt("JRCXZ", in64, 1);
  adopt("JMP_4 JCC_4 CALLpcrel32 XBEGIN_4", inBoth, 4);
  // These take a label as a call does.
  catalog.forEach("prefetchit0 prefetchit1", [](Draft &form) {
    form.modes = in64;
    form.operands[0] = {Role::Target, RegisterClass::None, 4};
    form.slots[0] = Slot::RipRelative;
  });

  addSynonyms(catalog, "loopz=loope loopnz=loopne");
  for (const std::string &loop : each("loop loope loopne loopz loopnz")) {
    const auto counting = [&](StringRef suffix, uint8_t modes, uint8_t prefix) {
      catalog.derive(loop + suffix.str(), loop, [&](Draft &form) {
        form.modes = modes;
        return withPrefix(prefix)(form);
      });
    };
    counting("w", in32, addressSizePrefix);
    counting("d", in32, 0);
    counting("d", in64, addressSizePrefix);
  }
}

void addConditions(Catalog &catalog) {
  const StringRef conditions = "c=b nae=b nb=ae nc=ae z=e nz=ne na=be nbe=a pe=p po=np nge=l nl=ge "
                               "ng=le nle=g";
  for (const std::string &stem : each("j set cmov"))
    addSynonyms(catalog, conditions, stem);
  addSynonyms(catalog, conditions, "cmp", "xadd");

  for (const std::string &type : each("ps pd ph ss sd sh"))
    addSynonyms(catalog,
                "eq_oq=eq lt_os=lt le_os=le unord_q=unord neq_uq=neq nlt_us=nlt "
                "nle_us=nle ord_q=ord nge_us=nge ngt_us=ngt false_oq=false "
                "ge_os=ge gt_os=gt true_uq=true",
                "vcmp", type);

  for (const std::string &stem : each("pclmul vpclmul"))
    for (const auto &[halves, selector] :
         {std::pair{"lqlq", 0x00}, {"hqlq", 0x01}, {"lqhq", 0x10}, {"hqhq", 0x11}})
      catalog.derive(stem + halves + "dq", stem + "qdq", [selector = selector](Draft &form) {
        form.removeOperand(form.count - 1, Slot::Constant);
        form.constant = selector;
        return true;
      });
}

/// MOVS takes its size from its operands; MOVSB may go without them. Neither names AL.
void addStrings(Catalog &catalog) {
  for (const std::string &stem : each("cmps ins lods movs outs scas stos")) {
    for (const std::string &suffix : each("b w d q")) {
      std::vector<Draft> &forms = catalog[stem + suffix];
      const auto form = find_if(forms, [](const Draft &form) {
        return form.slots[0] == Slot::Source || form.slots[0] == Slot::Destination;
      });
      if (form == forms.end())
        continue;
      if (stem == "lods" || stem == "scas" || stem == "stos")
        form->removeOperand(stem == "stos");
      catalog[stem].push_back(*form);
      Draft bare = *form;
      while (bare.count)
        bare.removeOperand(0);
      forms.push_back(bare);
    }
  }
  catalog.derive("xlatb", "xlatb", [](Draft &form) {
    form.addOperand({Role::Source, RegisterClass::None, 1});
    return true;
  });
}

void addFloatingPoint(Catalog &catalog) {
  // Without operands these work on ST(1), and the arithmetic pops.
  forEachPair("fadd=faddp fdiv=fdivp fdivr=fdivrp fmul=fmulp fsub=fsubp fsubr=fsubrp "
              "faddp=faddp fdivp=fdivp fdivrp=fdivrp fmulp=fmulp fsubp=fsubp fsubrp=fsubrp "
              "fcom=fcom fcomp=fcomp fucom=fucom fucomp=fucomp fxch=fxch",
              [&](const std::string &mnemonic, const std::string &original) {
                catalog.derive(mnemonic, original, [](Draft &form) {
                  const bool takesRegister = form.operands[0].isRegister();
                  while (form.count)
                    form.removeOperand(0, Slot::St1);
                  return takesRegister;
                });
              });
  // The 8087's and the 287's controls are neighbours of FNCLEX.
  for (const auto &[mnemonic, byte] :
       {std::pair{"fneni", 0xE0}, {"fndisi", 0xE1}, {"fsetpm", 0xE4}})
    catalog.adopt("FNCLEX", inBoth, mnemonic,
                  [byte = byte](Draft &form) { form.secondByte = byte; });

  for (const std::string &stem : each("clex disi eni init save stcw stenv stsw"))
    catalog.derive("f" + stem, "fn" + stem, [](Draft &form) {
      form.waits = true;
      return true;
    });
  for (const std::string &mnemonic : each("fldenv fnsave fnstenv frstor fsave fstenv")) {
    catalog.derive(mnemonic + "w", mnemonic, withPrefix(operandSizePrefix));
    catalog.derive(mnemonic + "d", mnemonic);
  }
}

void addPushes(Catalog &catalog) {
  catalog.derive("pushd", "push", [](Draft &form) {
    form.modes &= in32;
    return form.modes && !StringRef(form.opcodeName).contains("16");
  });
  catalog.derive("pushw", "push", [](Draft &form) {
    form.needsSizeIn = 0;
    form.modes &= in32;
    if (form.operands[0].kind == RegisterClass::Segment)
      return withPrefix(operandSizePrefix)(form);
    return StringRef(form.opcodeName).contains("16");
  });
  const auto asWord = [](Draft &form) { form.operands[0].detail = 2; };
  catalog.adopt("PUSH16i8", inBoth, "pushw", asWord);
  catalog.adopt("PUSH16i", inBoth, "pushw");
  catalog.adopt("PUSHF16", in64);
  catalog.adopt("POPF16", in64);
}

} // namespace

void respell(Catalog &catalog) {
  addBranches(catalog);
  addConditions(catalog);
  addStrings(catalog);
  addFloatingPoint(catalog);
  addPushes(catalog);
  addSynonyms(catalog, "sal=shl fwait=wait xlat=xlatb fcomip=fcompi fucomip=fucompi retn=ret "
                       "pclmulhqhdq=pclmulhqhqdq "
                       "iretf=iret iretdf=iretd pusha=pushal pushad=pushal popa=popal popad=popal "
                       "lgdt=lgdtd lidt=lidtd sgdt=sgdtd sidt=sidtd");
  catalog.derive("retw", "retf", withPrefix(operandSizePrefix));
  catalog.derive("retd", "retf");
  catalog.forEach("retw retd", [](Draft &form) { form.modes &= in32; });
  catalog.derive("vmgexit", "vmmcall", withPrefix(0xF2));
  // The matcher does not take back the text that is printed for these.
  for (const std::string &opcode : make_first_range(catalog.byOpcode))
    if (StringRef(opcode).starts_with("VGATHERPF") || StringRef(opcode).starts_with("VSCATTERPF"))
      catalog.adopt(opcode, inBoth);

  std::erase_if(catalog.words, [](const auto &word) { return word.second.forms.empty(); });
  for (const std::string &foreign :
       each("addr16 addr32 data16 rex64 cs ds es fs gs ss lcall ljmp movabs fcompi fucompi pushal "
            "popal lgdtd lgdtw lidtd lidtw sgdtd sgdtw sidtd sidtw"))
    catalog.words.erase(foreign);
}

} // namespace omasm::formgen
