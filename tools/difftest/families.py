"""The general, system and older instructions, as lists of the kinds of their operands.

operands.py says what each kind means. Many of the lists are wrong on one machine or on both.
"""

CONDITIONS = "a ae b be c e g ge l le na nae nb nbe nc ne ng nge nl nle no np ns nz o p pe po s z"


def product(*parts: str) -> str:
    """Each way to join one word of each part, where _ is the empty word."""
    words = [""]
    for part in parts:
        words = [word + piece.strip("_") for word in words for piece in part.split()]
    return " ".join(words)


# Mnemonics, and their operand lists. N stands for one size throughout, and rmN for a register or memory.
FAMILIES = [
    ("adc add and cmp mov or sbb sub test xor xchg", "rN,rmN mN,rN rmN,i rN,m m,rN"),
    ("adc add and cmp mov or sbb sub test xor", "al,i ax,i eax,i rax,i m,i"),
    ("mov", "al,d8 ax,d16 eax,d32 rax,d64 d8,al d16,ax d32,eax d64,rax"),
    ("xchg", "ax,r16 eax,r32 rax,r64 r16,ax r32,eax r64,rax ax,ax eax,eax rax,rax"),
    ("mov", "seg,rmN rmN,seg seg,m m,seg rN,sys sys,rN"),
    ("dec div idiv imul inc mul neg not", "rmN"),
    ("imul", "rN,rmN rN,i rN,rmN,i"),
    ("rcl rcr rol ror sal sar shl shr", "rmN,1 rmN,cl rmN,i"),
    ("shld shrd", "rmN,rN,cl rmN,rN,i"),
    ("bt btc btr bts", "rmN,rN rmN,i"),
    ("bsf bsr lar lsl " + product("cmov", CONDITIONS), "rN,rmN"),
    ("cmpxchg xadd arpl", "rmN,rN"),
    ("movsx movzx movsxd lar lsl crc32", "rN,rm8 rN,rm16 rN,rm32 rN,m"),
    ("lea bound lds les lfs lgs lss", "rN,m rN,m32 rN,m48 rN,m64 rN,m80"),
    ("push pop pushd pushw", "rN mN seg i m"),
    ("call jmp", "rmN m48 m80 m near far"),
    ("nop", "rmN m"),
    ("ud0 ud1", "_ rN,rmN"),
    (product("set", CONDITIONS), "rm8 m"),
    ("ret retn retf retw retd retfq int aad aam xabort", "_ i"),
    ("enter", "i,i"),
    ("in", "al,i ax,i eax,i al,dx ax,dx eax,dx"),
    ("out", "i,al i,ax i,eax dx,al dx,ax dx,eax"),
    ("bswap", "rN"),
    ("lldt lmsw ltr sldt smsw str verr verw", "rmN m"),
    ("lgdt lidt sgdt sidt", "m48 m80 m mN"),
    ("cmpxchg8b invlpg fxsave fxrstor " + product("prefetch", "_ w nta t0 t1 t2"), "m64 m"),
    (product("movs cmps", "_ b w d q"), "_ mN,mN es:mN,mN mN,es:mN"),
    (product("lods scas stos", "_ b w d q") + " xlat xlatb", "_ mN es:mN"),
    (product("ins outs", "_ b w d"), "_ es:mN,dx dx,mN"),
    ("aaa aad aam aas cbw cdq clc cld cli clts cmc cpuid cwd cwde daa das emms femms hlt into invd iret iretd iretdf "
     "iretf lahf leave nop popa popad popaw popf popfd pusha pushad pushaw pushf pushfd rdmsr rdpmc rdtsc rsm sahf "
     "sfence stc std sti wait wbinvd wrmsr cdqe cqo iretq pushfq popfq pushfw popfw swapgs sysenter sysexit sysret "
     "sysexitq sysretq syscall ud2 int1 int3 icebp salc pause leavew leaved iretw", "_"),
    ("monitor monitorx mwait mwaitx invlpga invlpgb skinit vmload vmrun vmsave clzero pvalidate rmpadjust rmpupdate "
     "psmash rmpquery", "_ eax rax eax,ecx rax,ecx rax,rcx eax,ecx,edx rax,ecx,edx rax,rcx,rdx eax,ecx,ebx "
     "rax,rcx,rbx"),
    ("hreset", "i i,eax"),
    ("tpause umwait", "r32 r64 r32,edx,eax"),
    ("blendvpd blendvps pblendvb sha256rnds2", "xmm,xmm xmm,m128 xmm,xmm,xmm0 xmm,m,xmm0"),
    (product("f", "2xm1 abs chs compp cos decstp incstp ld1 ldl2e ldl2t ldlg2 ldln2 ldpi ldz nop patan prem prem1 ptan "
             "rndint scale setpm sin sincos sqrt tst ucompp wait xam xtract yl2x yl2xp1"), "_"),
    (product("f fn", "clex disi eni init"), "_"),
    (product("f", "add div divr mul sub subr", "_ p"), "_ m32 m64 st,sti sti,st"),
    (product("f", "com comp ucom ucomp xch free ld st stp"), "_ sti m32 m64 m80"),
    (product("fi", "add com comp div divr ld mul st stp sub subr") + " fbld fbstp", "m16 m32 m64 m80"),
    (product("fcmov", "_ n", "b be e u") + " " + product("f fu", "comi comip"), "st,sti"),
    (product("f fn", "stcw stsw") + " fldcw", "m16 m ax"),
    (product("fldenv fnsave fnstenv frstor fsave fstenv", "_ w d"), "m mN"),
    (product("padd psub", "b w d sb sw usb usw") + " " + product("pcmp", "eq gt", "b w d") + " "
     + product("punpck", "h l", "bw wd dq") + " " + product("p", "min max", "sw ub") + " packssdw packsswb packuswb "
     "pand pandn por pxor pmaddwd pmulhw pmullw pmulhuw pavgb pavgw psadbw pavgusb pmulhrw pf2id pf2iw pi2fd pi2fw "
     + product("pf", "acc add cmpeq cmpge cmpgt max min mul rcp rcpit1 rcpit2 rsqit1 rsqrt sub subr"),
     "mm,mm mm,m64 mm,m"),
    (product("psll psrl", "w d q") + " psraw psrad", "mm,mm mm,m64 mm,i"),
    ("movd", "mm,rm32 rm32,mm mm,m"),
    ("movq", "mm,mm mm,m64 m64,mm m,mm"),
    (product("add div max min mul rcp rsqrt sqrt sub " + product("cmp", "eq le lt neq nle nlt ord unord"), "ps ss")
     + " andps andnps orps xorps unpckhps unpcklps comiss ucomiss", "xmm,xmm xmm,m xmm,m32"),
    ("movaps movups movss movhps movlps", "xmm,m m,xmm xmm,m64 m32,xmm"),
    ("movaps movups movss movhlps movlhps", "xmm,xmm"),
    ("cmpps cmpss shufps", "xmm,xmm,i xmm,m,i xmm,m32,i"),
    ("pshufw", "mm,mm,i mm,m64,i"),
    ("pextrw", "r32,mm,i"),
    ("pinsrw", "mm,r32,i mm,m16,i mm,m32,i mm,r16,i"),
    ("cvtpi2ps", "xmm,mm xmm,m64"),
    ("cvtps2pi cvttps2pi", "mm,xmm mm,m64"),
    ("cvtsi2ss", "xmm,rm32 xmm,m"),
    ("cvtss2si cvttss2si", "r32,xmm r32,m32"),
    ("movmskps", "r32,xmm"),
    ("pmovmskb", "r32,mm"),
    ("maskmovq", "mm,mm"),
    ("movntq", "m,mm"),
    ("movntps", "m,xmm"),
    ("ldmxcsr stmxcsr", "m32 m"),
]


def forms_of(lists: str) -> list[list[str]]:
    """The operands' kinds for each size, and for both a register and memory."""
    texts = {text.replace("N", size) for text in lists.split() for size in ("8", "16", "32", "64")}
    texts = {text.replace("rm", choice) for text in texts for choice in "rm"}
    return [text.split(",") if text != "_" else [] for text in sorted(texts)]


FORMS = [(name, kinds) for names, lists in FAMILIES for name in names.split() for kinds in forms_of(lists)]
