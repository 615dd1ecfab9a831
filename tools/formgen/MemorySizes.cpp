// The sizes with which ml lets memory be written. MC knows only how much an instruction reads.
//
// Unless a rule here says otherwise, memory has that size or none. A packed vector may also go by
// the size of its elements.
#include "Catalog.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace omasm::x86;

namespace omasm::formgen {
namespace {

/// ml checks nothing.
constexpr const char *unchecked = "aes(de|en)c(wide)?...kl cldemote clflush(opt)? clwb cmpxchg16b "
                                  "invlpg prefetch(nta|t.|w|wt1)? (ld|st)tilecfg s[gi]dt "
                                  "andn bextr bl[cs].* bzhi movbe pdep pext rorx s(ar|hl|hr)x "
                                  "t1mskc tzmsk vp(and|andn|or|xor)[dq]?";

/// ml wants the size, even where the other operands imply it.
constexpr const char *needingSize =
    "call jmp cmp.*xadd cmpxchg8b clrssbsy crc32 enqcmds? fbld fbstp inv(ept|pcid|vpid) kmov. lar "
    "lsl l[gil]dt lmsw ltr lwp.* movdir64b "
    "mov[sz]xd? ptwrite rstorssp set.* sldt smsw str ver[rw] v(ld|st)mxcsr "
    "vm(clear|ptr..|read|write|xon) "
    "v?(add|cmp.*|u?comi|max|min|mov|mul|r?sqrt|sub)s[sdh] divs[sd] vdivsh rcpss vrcpsh "
    "v(rcp|rsqrt)(14|28)s. vrounds. vscalefs. "
    "cvt(dq2pd|pi2p.|ps2pd|t?ps2pi|t?s.2s.) vcvt.* vbcst.* vp?broadcast.* v?extract.* v?insertps "
    "vinserti.* v?p(ins|ext)r. "
    "v?lddqu v?mov[dqw] v?movddup v?mov[hl]p. v?movntdqa movnts. vmovdq[au] vmovnt.* vmovs[hl]dup "
    "vpmov.* v?ptest";
constexpr const char *exemptFromSize = "vcvt(t?pd2u?qq|u?qq2pd|ne2ps2bf16)";
/// Those of them for which ml 6.14 wants it too, of the mnemonics that it has.
constexpr const char *needingSizeIn614 =
    "call jmp cmpsd cmpxchg8b l[gil]dt lmsw ltr movsd mov[sz]x sldt smsw str ver[rw]";

/// The sums of the other sizes that memory may have, where the mnemonic's last letters do not give
/// them. The first match counts.
constexpr std::pair<uint8_t, const char *> otherSizes[] = {
    {0, "movdq[au] movntd?q pandn? por pxor pmov.*"},
    {1 + 2, "v?pcmp[ei]str[im]"},
    {1 + 4, "vaes(de|en)c(last)?"},
    {1, "v?aes.* sha.* v?palignr v?psadbw v?punpck.bw vfmaddsubp[sd] vmovdqu8 vmpsadbw vpcmov "
        "vph(add|sub)u?b. vpmaddubsw vpperm vps[lr]ldq"},
    {2, "v?pack.swb pclmul.* v?punpck.wd vmovdqu16 vph(add|sub)u?wd vpma(d?c)s?swd vpmaddwd"},
    {4, "v?pack.sdw pf.* pi2f. pswapd cvtt?ps2dq movs[hl]dup mpsadbw v?pmulu?dq v?punpck.dq "
        "vcvtne2ps2bf16 vf(cmadd|c?mul)cph vgf2p8.* vinsertf(128|32x.) "
        "vmovdq[au]32 vpcmpd vpcompress[bw] vpdp.* vph(add|sub)u?[dw]q vpmacs?sdq. vpopcnt[bw] "
        "vpshufbitqmb"},
    {8, "cvtt?pd2.* gf2p8.* vdbpsadbw vinsertf64x. vmovdq[au]64 vperm(i2)?b vpmultishiftqb "
        "vshuf[fi]..x."},
    {16, "rounds. v[^p].*s[sdh] vperm2.128"},
};

bool isVectorForm(const Draft &form) {
  return any_of(form.patterns(), [](const Pattern &pattern) {
    return pattern.isRegister() && pattern.kind >= RegisterClass::Mmx;
  });
}

uint8_t otherSizesOf(StringRef mnemonic) {
  static const auto sets =
      map_to_vector(otherSizes, [](const auto &rule) { return NameSet(rule.second); });
  for (const auto &[set, rule] : zip(sets, otherSizes))
    if (set.contains(mnemonic))
      return rule.first;
  return StringSwitch<uint8_t>(mnemonic)
      .EndsWith("ph", 2)
      .EndsWith("ps", 4)
      .EndsWith("pd", 8)
      .EndsWith("b", 1)
      .EndsWith("w", 2)
      .EndsWith("d", 4)
      .EndsWith("q", 8)
      .Default(0);
}

void applyRules(Catalog &catalog) {
  const NameSet isUnchecked(unchecked), needsSize(needingSize), isExempt(exemptFromSize),
      needsSizeIn32(needingSizeIn614);
  for (auto &[mnemonic, word] : catalog.words) {
    const bool checksNothing = isUnchecked.contains(mnemonic);
    const bool isExact = needsSize.contains(mnemonic) && !isExempt.contains(mnemonic);
    const uint8_t others = otherSizesOf(mnemonic);
    const bool isExactIn32 = !(word.entry.reservedIn & in32) || needsSizeIn32.contains(mnemonic);
    for (Draft &form : word.forms) {
      Pattern *memory = form.memory();
      if (!memory || memory->role != Role::Memory || memory->detail != 0)
        continue;
      if (checksNothing)
        memory->size = 0;
      else if (isExact)
        form.needsSizeIn |= isExactIn32 ? inBoth : in64;
      else if (isVectorForm(form))
        memory->otherSizes = others;
    }
  }
}

/// Calls `change` for the forms that have memory other than a broadcast.
void forEachMemory(Catalog &catalog, StringRef mnemonics,
                   function_ref<void(Draft &, Pattern &)> change) {
  catalog.forEach(mnemonics, [&](Draft &form) {
    if (Pattern *memory = form.memory(); memory && memory->detail == 0)
      change(form, *memory);
  });
}

/// What holds for only some forms of a mnemonic.
void applyExceptions(Catalog &catalog) {
  forEachMemory(catalog, "lds les lfs lgs lss", [](Draft &form, Pattern &memory) {
    memory.size = Register{form.operands[0].kind}.size() + 2;
  });
  forEachMemory(catalog, "bound", [](Draft &form, Pattern &memory) {
    memory.otherSizes = 2 * Register{form.operands[0].kind}.size();
  });
  forEachMemory(catalog, "lgdt lidt", [](Draft &, Pattern &memory) { memory.size = 6; });
  forEachMemory(catalog, "clrssbsy rstorssp", [](Draft &, Pattern &memory) { memory.size = 8; });
  forEachMemory(catalog, "vpermq", [](Draft &form, Pattern &memory) {
    memory.otherSizes = form.operands[1].isRegister() ? 4 : 8;
  });
  forEachMemory(catalog, "vmovhps",
                [](Draft &form, Pattern &memory) { memory.otherSizes = form.count == 3 ? 4 : 0; });
  forEachMemory(catalog, "cmpxchg", [](Draft &, Pattern &memory) {
    if (memory.size == 1)
      memory.size = 0;
  });
  forEachMemory(catalog, "movq", [](Draft &form, Pattern &) {
    if (StringRef(form.opcodeName).starts_with("MMX"))
      form.needsSizeIn = 0;
  });
  // A number gives memory no size, even if it fits only one.
  forEachMemory(catalog, "adc add and cmp mov or rcl rcr rol ror sal sar sbb shl shr sub test xor",
                [](Draft &form, Pattern &) {
                  if (form.operands[0].role == Role::Immediate ||
                      form.operands[1].role == Role::Immediate)
                    form.needsSizeIn = inBoth;
                });
  // The count of a shift is a QWORD, whatever is shifted.
  for (const std::string &shift : each("pslld psllw psrad psraw psrld psrlw"))
    forEachMemory(catalog, shift + " v" + shift, [](Draft &form, Pattern &memory) {
      if (&memory == &form.patterns().back())
        memory.otherSizes = 8;
    });
  forEachMemory(catalog, "pcmpgtd pmuludq punpcklbw punpckldq punpcklwd",
                [](Draft &form, Pattern &memory) {
                  if (form.operands[0].kind == RegisterClass::Mmx)
                    memory.otherSizes = 0;
                });
  forEachMemory(catalog, "vaesdec vaesdeclast vaesenc vaesenclast",
                [](Draft &form, Pattern &memory) {
                  memory.otherSizes = form.scheme == Scheme::Evex ? 1 : 4;
                });
  forEachMemory(catalog, "vdivsd vdivss", [](Draft &form, Pattern &memory) {
    if (form.scheme != Scheme::Evex)
      return;
    form.needsSizeIn = inBoth;
    memory.otherSizes = 0;
  });
}

/// Where the registers do not tell how many elements a broadcast has, ml chooses one form, by the
/// size of its whole vector.
void chooseBroadcasts(Catalog &catalog) {
  const std::pair<const char *, unsigned> choices[] = {
      {"vcvtdq2ph vcvtneps2bf16 vcvtpd2dq vcvtpd2ps vcvtpd2udq vcvtps2phx vcvtqq2ps vcvttpd2dq "
       "vcvttpd2udq vcvtuqq2ps",
       16},
      {"vcvtudq2ph", 32},
      {"vcvtpd2ph vcvtqq2ph vcvtuqq2ph vfpclasspd vfpclassph vfpclassps", 64}};
  for (const auto &[mnemonics, chosen] : choices)
    catalog.forEach(mnemonics, [&](Draft &form) {
      const Pattern *memory = form.memory();
      if (memory && memory->detail && form.operands[0].kind != RegisterClass::Ymm &&
          memory->size * memory->detail != chosen)
        form.needsSizeIn = inBoth;
    });
}

/// What ml 6.14 accepts besides. It has no type of 16 bytes, and checks no size for most of SSE.
void allowOlderSizes(Catalog &catalog) {
  std::string sse = "andnps andps orps xorps movaps movntps movntq movss movups shufps unpckhps "
                    "unpcklps cvtps2pi cvttps2pi cvtss2si cvttss2si";
  for (const std::string &stem : each("add cmp cmpeq cmple cmplt cmpneq cmpnle cmpnlt cmpord "
                                      "cmpunord div max min mul rcp rsqrt sqrt sub"))
    sse += " " + stem + "ps " + stem + "ss";
  catalog.vary32(sse, [](Draft &form) {
    if (!form.memory())
      return false;
    form.memory()->size = 0;
    form.memory()->refusesWide = true;
    return true;
  });
  catalog.vary32("lar lsl punpcklbw punpckldq punpcklwd", [](Draft &form) {
    if (!form.memory() || form.operands[0].kind == RegisterClass::Xmm)
      return false;
    form.memory()->otherSizes = Register{form.operands[0].kind}.size();
    return true;
  });
  catalog.vary32("mov", [](Draft &form) {
    if (form.opcodeName != "MOV16ms" && form.opcodeName != "MOV16sm")
      return false;
    form.memory()->otherSizes = 4;
    return true;
  });
}

void setSizeChecks(Catalog &catalog) {
  const std::pair<SizeCheck, NameSet> checks[] = {
      {SizeCheck::None, NameSet("fn?stsw int out pop push[wd]?")},
      {SizeCheck::Missing, NameSet("dec inc f(comp?|ld|stp?) v?pextr. ptwrite "
                                   "sldt smsw str vcvtps2ph vextract[fi].*")},
      {SizeCheck::MissingOrWrong,
       NameSet(
           "cmp.*xadd v?extractps movnt[ps][sd] vmovnt.* vmov[hl]p. vmread r[co][lr] s[ah][lr]")}};
  for (auto &[mnemonic, word] : catalog.words)
    for (const auto &[check, mnemonics] : checks)
      if (mnemonics.contains(mnemonic))
        word.entry.sizeCheck = check;
}

} // namespace

void allowMemorySizes(Catalog &catalog) {
  applyRules(catalog);
  applyExceptions(catalog);
  chooseBroadcasts(catalog);
  allowOlderSizes(catalog);
  setSizeChecks(catalog);
}

} // namespace omasm::formgen
