"""Expressions, addresses and equates."""

from . import R32, Dice, kind


@kind()
def expression(d: Dice) -> str:
    value = d.constant(3)
    return d.one(
        f"dd {value};dq {value};dw {value};db {value};mov eax, {value};add ebx, {value};push {value};"
        f"and cx, {value};n# = {value}\ndq n#;n# equ {value}\ndd n#;t# textequ %{value}\n% db '&t#'",
        ";",
    )


@kind()
def operand(d: Dice) -> str:
    memory = d.memory()
    offset = d.one("offset ,,", ",") + d.one("vd vb+1 node.list later here here+2 far_away vw[2]")
    return d.one(
        f"mov eax, {memory};lea esi, {memory};inc {memory};mov {memory}, 1;push {memory};cmp cl, {memory};"
        f"movzx eax, {memory};call {memory};jmp {memory};dd type ({memory});dw opattr ({memory});"
        f"dw opattr ({offset});dd {offset};mov {memory}, {offset};push {offset};add ebx, {offset};"
        f"assume ebx:PNode\nmov eax, {memory}\ninc [ebx].pair.hi\nassume ebx:nothing;"
        f"e# equ {d.address()}\nmov eax, dword ptr e#",
        ";",
    )


@kind()
def address(d: Dice) -> str:
    """A sum of terms in any order, grouped and qualified in the ways that programs do."""
    name = d.one("vb vw vd node node.kind node.pair.hi later later_byte outer here")
    register = d.one("ebx esi ebp")
    terms = [
        *d.one(f";{name};{name};offset {name};offset {name}", ";").split(";"),
        *d.one(f";{register};{register};{register},edi;{register},ecx*4;4*ecx", ";").split(","),
        d.one(",,,2,five,Node.kind,Node.pair.lo,offset Node.kind,sizeof Pair,type vw,Pair,seven", ","),
    ]
    terms = d.sample([term for term in terms if term] or ["4"], k=max(1, sum(map(bool, terms))))
    cut = d.randint(0, len(terms))
    left, right = "+".join(terms[:cut]), "+".join(terms[cut:])
    if not left or not right:
        text = f"[{left}{right}]"
    elif any(word in left for word in R32.split()):
        text = d.one(f"[{left}][{right}];[{left}+{right}];[{left}+({right})]", ";")
    else:
        text = d.one(f"{left}[{right}];[{left}][{right}];[{left}+{right}];({left})[{right}]", ";")
    text = d.one("{};{};{};{};ds:{};{}.Node.kind;(Pair ptr {}).hi;word ptr {};{}+1", ";").format(text)
    use = d.one("mov eax, {};mov al, {};mov {}, 1;inc {};push {};lea eax, {};movzx eax, {};dw type ({})", ";")
    return d.one("{};{};assume ebx:PNode\n{}\nassume ebx:nothing", ";").format(use.format(text))


@kind()
def equate(d: Dice) -> str:
    value = d.one(
        "vb,vw+2,node.kind,node.pair,Node.kind,Node.pair.hi,Node,word,here,here+1,later,offset vd,sizeof vw,$,"
        "$ - here,this word,word ptr vd,byte ptr [ebx],[ebx+4],ebx,ds:[4],'ab',1.5,type vw,PNode,mask mid,outer",
        ",",
    )
    use = d.one("mov eax, {};mov al, {};inc {};push {};dd {};inc [esi+{}];jmp {};dw type {};dw opattr {}", ";")
    lines = [f"E# {d.one('equ equ =')} {value}", use.format("E#")]
    return "\n".join(lines if d.random() < 0.8 else reversed(lines))


@kind()
def wide_expression(d: Dice) -> str:
    """Arithmetic on all 64 bits. Only ml64 reads such numbers, but both compute them."""

    def term(depth: int) -> str:
        if depth == 0 or d.random() < 0.2:
            literals = "7FFFFFFFFFFFFFFFh,8000000000000000h,0FFFFFFFFFFFFFFFFh,100000000h,123456789ABCDEFh"
            computed = "(1 shl 63),(not 0),(1 shl 32),(0FFFFFFFFh * 0FFFFFFFFh),(-1 shr 1)"
            return d.one(f"0,1,3,-1,-7,0FFFFFFFFh,{literals if d.machine == 'x64' else computed}", ",")
        return d.pick(
            lambda: f"({term(depth - 1)} {d.one('+ - + - * / mod and or xor eq lt le gt ge')} {term(depth - 1)})",
            lambda: f"({term(depth - 1)} {d.one('+ - * /')} {term(depth - 1)})",
            lambda: f"({term(depth - 1)} {d.one('shl shr')} {d.one('1 31 32 63 64')})",
            lambda: f"({d.one('- - not low32 high32')} {term(depth - 1)})",
        )

    value = term(3)
    return d.one(f"dq {value};dt {value};dd {value};db {value} lt 0;if {value}\ndb 1\nendif;n# = {value}\ndt n#", ";")
