// The directive that enables each mnemonic, where it is reserved, and the prefixes.
#include "Catalog.h"

#include "llvm/Support/ErrorHandling.h"

using namespace llvm;
using namespace omasm::x86;

namespace omasm::formgen {
namespace {

/// The mnemonics of ml 6.14, which alone are reserved in 32-bit code. A star stands for each
/// condition.
constexpr std::pair<Requirement, const char *> classic[] = {
    {Requirement::Any,
     "aaa aad aam aas adc add and arpl bound bsf bsr bt btc btr bts call cbw cdq clc cld cli cmc "
     "cmp cmps cmpsb cmpsd cmpsw cwd cwde daa das dec div enter f2xm1 fabs fadd faddp fbld fbstp "
     "fchs fclex fcom fcomp fcompp fdecstp fdisi fdiv fdivp fdivr fdivrp feni ffree fiadd ficom "
     "ficomp fidiv fidivr fild fimul fincstp finit fist fistp fisub fisubr fld fld1 fldcw fldenv "
     "fldl2e fldl2t fldlg2 fldln2 fldpi fldz fmul fmulp fnclex fndisi fneni fninit fnop fnsave "
     "fnstcw fnstenv fnstsw fpatan fprem fptan frndint frstor fsave fscale fsqrt fst fstcw "
     "fstenv fstp fstsw fsub fsubp fsubr fsubrp ftst fwait fxam fxch fxtract fyl2x fyl2xp1 hlt "
     "idiv imul in inc ins insb insd insw int into iret iretd iretdf iretf j* jcxz jecxz jmp "
     "lahf lar lds lea leave les lfs lgs lock lods lodsb lodsd lodsw loop loopd loope looped "
     "loopew loopne loopned loopnew loopnz loopnzd loopnzw loopw loopz loopzd loopzw lsl lss mov "
     "movs movsb movsd movsw movsx movzx mul neg nop not or out outs outsb outsd outsw pop popa "
     "popad popaw popf popfd push pusha pushad pushaw pushd pushf pushfd pushw rcl rcr rep repe "
     "repne repnz repz ret retd retf retn retw rol ror sahf sal sar sbb scas scasb scasd scasw "
     "set* sgdt shl shld shr shrd sidt sldt smsw stc std sti stos stosb stosd stosw str sub test "
     "verr verw wait xchg xlat xlatb xor"},
    {Requirement::Privileged, "clts lgdt lidt lldt lmsw ltr"},
    {Requirement::I486, "bswap cmpxchg invd invlpg wbinvd xadd"},
    {Requirement::I586, "cmpxchg8b cpuid rdmsr rdpmc rdtsc rsm wrmsr"},
    {Requirement::I686, "cmov*"},
    {Requirement::F287, "fsetpm"},
    {Requirement::F387,
     "fcos fldenvd fldenvw fnsaved fnsavew fnstenvd fnstenvw fprem1 frstord frstorw fsaved "
     "fcmovb fcmovbe fcmove fcmovnb fcmovnbe fcmovne fcmovnu fcmovu fcomi fcomip fucomi fucomip "
     "fsavew fsin fsincos fstenvd fstenvw fucom fucomp fucompp"},
    {Requirement::Mmx,
     "emms movd movq packssdw packsswb packuswb paddb paddd paddsb paddsw paddusb paddusw paddw "
     "pand pandn pcmpeqb pcmpeqd pcmpeqw pcmpgtb pcmpgtd pcmpgtw pmaddwd pmulhw pmullw por pslld "
     "psllq psllw psrad psraw psrld psrlq psrlw psubb psubd psubsb psubsw psubusb psubusw psubw "
     "punpckhbw punpckhdq punpckhwd punpcklbw punpckldq punpcklwd pxor"},
    {Requirement::K3d,
     "femms pavgusb pf2id pf2iw pfacc pfadd pfcmpeq pfcmpge pfcmpgt pfmax pfmin pfmul pfrcp "
     "pfrcpit1 pfrcpit2 pfrsqit1 pfrsqrt pfsub pfsubr pi2fd pi2fw pmulhrw prefetch prefetchw"},
    {Requirement::Xmm,
     "addps addss andnps andps cmpeqps cmpeqss cmpleps cmpless cmpltps cmpltss cmpneqps cmpneqss "
     "cmpnleps cmpnless cmpnltps cmpnltss cmpordps cmpordss cmpps cmpss cmpunordps cmpunordss "
     "comiss cvtpi2ps cvtps2pi cvtsi2ss cvtss2si cvttps2pi cvttss2si divps divss fxrstor fxsave "
     "ldmxcsr maskmovq maxps maxss minps minss movaps movhlps movhps movlhps movlps movmskps "
     "movntps movntq movss movups mulps mulss orps pavgb pavgw pextrw pinsrw pmaxsw pmaxub "
     "pminsw pminub pmovmskb pmulhuw prefetchnta prefetcht0 prefetcht1 prefetcht2 psadbw pshufw "
     "rcpps rcpss rsqrtps rsqrtss sfence shufps sqrtps sqrtss stmxcsr subps subss ucomiss "
     "unpckhps unpcklps xorps"},
};

/// The newer ones that need something other than .XMM.
constexpr std::pair<Requirement, const char *> newer[] = {
    {Requirement::Any,
     "cldemote clrssbsy endbr32 endbr64 ffreep fisttp hreset incsspd int3 movdir64b movdiri pause "
     "pconfig ptwrite rdpid rdsspd rstorssp salc saveprevssp setssbsy syscall tdcall tpause "
     "umonitor umwait wbnoinvd wrssd wrussd"},
    {Requirement::I586, "rdpru"},
    {Requirement::I686,
     "clac clzero crc32 encls enclu enclv llwpcb lwpins lwpval lzcnt monitor monitorx movbe mwait "
     "mwaitx popcnt psmash pvalidate rdrand rdseed rdtscp rmpadjust rmpquery rmpupdate slwpcb stac "
     "sysenter tlbsync ud1 ud2 vmcall vmfunc vmgexit vmmcall xabort xbegin xend xgetbv xrstor "
     "xrstors xsave xsavec xsaveopt xsaves xtest"},
    {Requirement::I686Privileged,
     "clgi getsec invept invlpga invlpgb invpcid invvpid rdpkru serialize skinit stgi sysexit "
     "sysret vmclear vmlaunch vmload vmptrld vmptrst vmread vmresume vmrun vmsave vmwrite vmxoff "
     "vmxon wrpkru xresldtrk xsetbv xsusldtrk"},
    {Requirement::K3d, "pfnacc pfpnacc pswapd"},
};

/// Of the classic ones that any 32-bit processor has, those that the 8086 lacks.
constexpr std::pair<Requirement, const char *> after8086[] = {
    {Requirement::I186, "bound enter ins insb insw leave outs outsb outsw popa popaw pusha pushaw"},
    {Requirement::I286, "arpl lar lsl sgdt sidt sldt smsw str verr verw"},
    {Requirement::I386,
     "bsf bsr bt btc btr bts cdq cmpsd cwde insd iretd iretdf jecxz lfs lgs lodsd loopd looped "
     "loopned loopnzd loopzd lss movsd movsx movzx outsd popad popfd pushad pushd pushfd retd "
     "scasd set* shld shrd stosd"},
};

/// What MC has for 64-bit code and ml64 14.38 lacks. A program may take these for names.
constexpr const char *unknownToMl64 =
    "cmp(n?[aceg]|n?[ag]e|p[eo])xadd eret[su] f(ldenv|n?save|n?stenv|rstor)d int3 iretd?f jmpabs "
    "lkgs montmul v?movrs[bwdq]? "
    "pbndkb (pop|push)p prefetchrst2 retn sysenter sysexitq? tcvtrow.* tdp(b|bh|hb|h)f8ps "
    "tileloaddrs(t1)? tilemovrow tmmultf32ps ud1 "
    "u(rd|wr)msr v4f.* vp4dp.* xcrypt.* xsha.* xstorerng "
    "v(add|cmp|comis|div|fn?m(add|sub)...|fpclass|getexp|getmant|max|min|mul|rcp|reduce|rndscale|r?"
    "sqrt|scalef|sub)bf16 "
    "vcmp.+[ps]h vcmp((eq|false)_oq|[gl][et]_os|(neq|true)_uq|n[gl][et]_us|(un)?ord_q).. vu?comx.. "
    "vcvt(2|bias)?ph2[bh]f8s? vcvt2ps2phx vcvthf82ph vcvt.*2iu?bs vcvtt..2u?(dq|qq|si)s vdpphps "
    "vminmax.* "
    "vpclmul.q.qdq vpcmp(equ|(n?l[et]|neq)u?)[bwdq] vpdpw(su|us|uu)ds? vsha512.* vsm[34].*";

constexpr const char *conditions =
    "a ae b be c e g ge l le na nae nb nbe nc ne ng nge nl nle no np ns nz o p pe po s z";

struct PrefixGroup {
  PrefixKind kind;
  const char *prefixes;
  const char *instructions;
};

constexpr PrefixGroup prefixGroups[] = {
    {PrefixKind::Lock, "lock",
     "adc add and bt btc btr bts cmpxchg cmpxchg8b cmpxchg16b dec inc neg not or sbb sub xadd xchg "
     "xor"},
    {PrefixKind::Repeat, "rep",
     "ins insb insw insd lods lodsb lodsw lodsd lodsq movs movsb movsw movsd movsq outs outsb "
     "outsw outsd stos stosb stosw stosd stosq"},
    {PrefixKind::RepeatWhile, "repe repz repne repnz",
     "cmps cmpsb cmpsw cmpsd cmpsq scas scasb scasw scasd scasq"},
    {PrefixKind::Hint, "xacquire xrelease", nullptr},
    {PrefixKind::Bnd, "bnd", "call j* jmp ret"},
    {PrefixKind::RexW, "rexw", nullptr},
    {PrefixKind::Vex, "vex", nullptr},
    {PrefixKind::Vex2, "vex2", nullptr},
    {PrefixKind::Vex3, "vex3", nullptr},
    {PrefixKind::Evex, "evex", nullptr},
};

MnemonicEntry &entryOf(Catalog &catalog, const std::string &mnemonic) {
  const auto word = catalog.words.find(mnemonic);
  if (word == catalog.words.end())
    reportFatalUsageError("this LLVM has no instruction " + StringRef(mnemonic));
  return word->second.entry;
}

/// The words of a list, with each star replaced by each condition.
std::vector<std::string> expand(StringRef list) {
  std::vector<std::string> mnemonics;
  for (const std::string &word : each(list)) {
    const StringRef stem = StringRef(word).rtrim('*');
    for (const std::string &suffix : each(stem == word ? "" : conditions))
      mnemonics.push_back(stem.str() + suffix);
  }
  return mnemonics;
}

void addPrefixes(Catalog &catalog) {
  for (const PrefixGroup &group : prefixGroups) {
    for (const std::string &prefix : each(group.prefixes)) {
      Word &word = catalog.words[prefix];
      word.forms.clear(); // MC takes a prefix for an instruction
      word.entry.is = group.kind;
      word.entry.modes = group.kind == PrefixKind::RexW ? in64 : inBoth;
      word.entry.requirement = Requirement::Any;
    }
    if (group.instructions)
      for (const std::string &mnemonic : expand(group.instructions))
        entryOf(catalog, mnemonic).takes = group.kind;
  }
  for (const std::string &prefix : each("repne repnz xacquire bnd"))
    entryOf(catalog, prefix).prefixByte = 0xF2;
  for (const std::string &prefix : each("rep repe repz xrelease"))
    entryOf(catalog, prefix).prefixByte = 0xF3;
}

} // namespace

void classify(Catalog &catalog) {
  addPrefixes(catalog);
  for (const auto &[requirement, mnemonics] : classic) {
    for (const std::string &mnemonic : expand(mnemonics)) {
      entryOf(catalog, mnemonic).requirement = requirement;
      entryOf(catalog, mnemonic).reservedIn = in32;
    }
  }
  for (const auto &[requirement, mnemonics] : newer)
    for (const std::string &mnemonic : each(mnemonics))
      entryOf(catalog, mnemonic).requirement = requirement;

  for (const auto &[requirement, mnemonics] : after8086)
    for (const std::string &mnemonic : expand(mnemonics))
      entryOf(catalog, mnemonic).requirement = requirement;

  const NameSet unknown(unknownToMl64);
  for (auto &[mnemonic, word] : catalog.words)
    if (!unknown.contains(mnemonic))
      word.entry.reservedIn |= in64;
}

} // namespace omasm::formgen
