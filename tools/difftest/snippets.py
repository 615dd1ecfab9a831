"""Seeded generators of small pieces of MASM, one for each part of the language.

A snippet is a few lines that depend on nothing but PRELUDE. Each # in it becomes a number of its
own, so that many snippets can share one source.
"""

import random
from collections.abc import Callable

PRELUDE = """.686
.model flat, stdcall
option casemap:none
Pair struct
  lo dw ?
  hi sword ?
Pair ends
Node struct
  next dd ?
  kind db ?
  pair Pair <>
  list dd 3 dup (?)
Node ends
Bits record top:3, mid:9, low_:4
PNode typedef ptr Node
extern outer:dword, far_away:proc
.data
vb db 1, 2, 3
vw dw 2 dup (1)
vd dd 1
vq dq 1
sb sbyte 1
sw sword 1
sd sdword 1
r4 real4 1.0
node Node <>
pnode PNode 0
five equ 5
minus = -3
text textequ <2 + 1>
.code
here:
"""
POSTLUDE = ".data\nlater dd 0\nlater_byte db 0\nseven equ 7\nend\n"

NUMBERS = "0 1 2 3 4 7 8 31 32 100 127 128 255 256 0FFFFh 10000h 7FFFFFFFh 80000000h 0FFFFFFFFh 'a' 'ab' 101b 17o"
SCALARS = "byte sbyte word sword dword sdword qword"
R32 = "eax ebx ecx edx esi edi ebp"


class Dice(random.Random):
    def one(self, words: str, separator: str | None = None) -> str:
        return self.choice(words.split(separator))

    def some(self, make: Callable[[], str], low: int, high: int, separator: str = ", ") -> str:
        return separator.join(make() for _ in range(self.randint(low, high)))

    def pick(self, *makers: Callable[[], str]) -> str:
        return self.choice(makers)()

    def constant(self, depth: int = 2) -> str:
        if depth <= 0 or self.random() < 0.25:
            return self.pick(
                lambda: self.one(NUMBERS),
                lambda: self.one(NUMBERS),
                lambda: self.one("five minus text seven -1 -2 -128 -129"),
                lambda: self.one("sizeof type lengthof size length") + " " + self.one("vb vw node node.list vq"),
                lambda: self.one("Node.kind,Node.pair.hi,sizeof Node,Pair,mask mid,width Bits,mid,(vw - vb),word", ","),
            )
        left, right = self.constant(depth - 1), self.constant(depth - 1)
        return self.pick(
            lambda: f"{left} {self.one('+ - * / mod and or xor eq ne lt le gt ge + -')} {right}",
            lambda: f"({left} {self.one('+ - * / mod and or xor lt')} {right})",
            lambda: f"{left} {self.one('shl shr')} {self.one('0 1 4 8 16 31')}",
            lambda: f"{self.one('- not low high lowword highword +')} ({left})",
            lambda: f"{self.one('- not')} {left}",
        )

    def address(self) -> str:
        register, index, small = self.one(R32), self.one(R32), self.one("0 4 -4 128 five text seven 2*3 Node.kind")
        name = self.one("vb vw vd sd node.next node.pair.hi node.list later later_byte outer")
        return self.one(
            f"{name};[{name}];{name}[{small}];{name}+{small};[{name}+{register}];{name}[{register}*4];"
            f"{name}[{register}][{index}];[{register}];[{register}+{small}];{small}[{register}];"
            f"[{register}][{small}];[{register}+{index}+{small}];[{register}+{index}*2];[{small}+{register}];"
            f"[{register}].Node.next;(Node ptr [{register}]).pair.lo;[{register}+Node.list];Node.kind[{register}];"
            f"Node ptr [{register}].next;[{register}].Node.list[4];node[{register}].kind;ds:[{small}];es:{name};"
            f"ss:[{register}];[{register}]+{small};[esp+{register}];(Node ptr {name}).list;[offset {name}+{register}]",
            ";",
        )

    def memory(self) -> str:
        return self.one(",,,dword ptr ,byte ptr ,word ptr ", ",") + self.address()


def expression(d: Dice) -> str:
    value = d.constant(3)
    return d.one(
        f"dd {value};dq {value};dw {value};db {value};mov eax, {value};add ebx, {value};push {value};"
        f"and cx, {value};n# = {value}\ndq n#;n# equ {value}\ndd n#;t# textequ %{value}\n% db '&t#'",
        ";",
    )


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


def declaration(d: Dice) -> str:
    """A name that is declared, defined and used, in any order."""
    language = d.one(",,,c ,pascal ,syscall ", ",")
    kind, definitions = d.choice(
        [
            ("dword", "X# dd 1;X# label dword;X# dd 2 dup (0)"),
            ("near", "X#:;X#::;X# label near"),
            ("abs", "X# equ 5;X# = 5"),
            ("proc", "X# proc|X# endp;X# proc private|X# endp;X# proc c a#:dword|X# endp;X# proc export|X# endp"),
        ]
    )
    forms = f"public {language}X#;externdef {language}X#:{kind};extern {language}X#:{kind};ifdef X#|db 1|endif"
    forms += ";X# proto;X# proto c :dword" if kind == "proc" else ""
    lines = [d.one(forms, ";") for _ in range(d.randint(1, 2))]
    lines += [d.one(definitions, ";")] * (d.random() < 0.7) + [d.one("dd X#;mov eax, X#;dw opattr X#;nop", ";")]
    return "\n".join(d.sample(lines, k=len(lines))).replace("|", "\n")


def equate(d: Dice) -> str:
    value = d.one(
        "vb,vw+2,node.kind,node.pair,Node.kind,Node.pair.hi,Node,word,here,here+1,later,offset vd,sizeof vw,$,"
        "$ - here,this word,word ptr vd,byte ptr [ebx],[ebx+4],ebx,ds:[4],'ab',1.5,type vw,PNode,mask mid,outer",
        ",",
    )
    use = d.one("mov eax, {};mov al, {};inc {};push {};dd {};inc [esi+{}];jmp {};dw type {};dw opattr {}", ";")
    lines = [f"E# {d.one('equ equ =')} {value}", use.format("E#")]
    return "\n".join(lines if d.random() < 0.8 else reversed(lines))


def data(d: Dice) -> str:
    def item(depth: int = 2) -> str:
        if depth and d.random() < 0.25:
            return f"{d.one('1 2 3 five')} dup ({d.some(lambda: item(depth - 1), 1, 3)})"
        return d.one(f"?;1;-1;200;'x';\"ab\";{d.constant(1)};{d.one(NUMBERS)};5;9", ";")

    def real() -> str:
        return f"{d.uniform(-999, 999):.{d.randint(1, 12)}f}" + d.one(f",,e{d.randint(-30, 30)}", ",")

    if d.random() < 0.5:
        definition = d.one(f"db dw dd df dq dt {SCALARS} ") + " " + d.some(item, 1, 4)
    else:
        definition = d.one("real4 real8 real10 dd dq dt") + " " + d.some(real, 1, 4)
    return f"d# {definition}\ndb {d.one('sizeof lengthof size length type')} d#"


def structure(d: Dice) -> str:
    def field(depth: int) -> tuple[str, str]:
        name, scalar, count = f"f{d.getrandbits(16)}", d.one(SCALARS + " fword tbyte"), d.randint(1, 4)
        if depth and d.random() < 0.2:
            kind = d.one("struct union")
            inner = [field(depth - 1) for _ in range(d.randint(1, 3))]
            given = ",".join(value for _, value in inner[: 1 if kind == "union" else None])
            return "\n".join([f"{kind} {d.choice(('', name))}", *(line for line, _ in inner), "ends"]), f"<{given}>"
        line, value = d.choice(
            [
                (f"{scalar} {d.one('? 0 7')}", d.one("1 -2 ? five")),
                (f"{scalar} {count} dup ({d.one('? 3')})", d.one("<1> {2} <1,2> <>")),
                ("db 'abcd'", d.one("'x' 'wxyz'")),
                (f"Pair <{d.one('1 2 3,4')}>", d.one("<> <5> {,6}")),
                (f"Pair {count} dup (<>)", d.one("<<1>> {<>,<,2>}")),
                ("Bits <1, 2>", d.one("<> <,3> <7,7,7>")),
                ("dd vd", d.one("0 later")),
            ]
        )
        return f"{name} {line}", value if d.random() < 0.7 else ""

    fields = [field(2) for _ in range(d.randint(1, 5))]
    kind = d.one("struct struct struct union")
    given = ",".join(value for _, value in fields[: 1 if kind == "union" else d.randint(0, len(fields))])
    lines = [f"S# {kind} {d.one(',,1,2,4,8,16', ',')}", *(line for line, _ in fields), "S# ends"]
    lines += [f"T# struct {d.one('1 4 8')}", "db 1", "inner S# <>", "T# ends"]
    return "\n".join([*lines, f"S# <{given}>", "dw sizeof S#, T#.inner, sizeof T#"])


def invoke(d: Dice) -> str:
    """Leaves out the bytes and words for a dword, which ml pushes wrongly."""
    arguments: dict[str, Callable[[], str]] = {
        "dword": lambda: d.pick(
            lambda: d.one("eax,ebx,esp,vd,sd,sb,sw,r4,pnode,node.next,outer,here,offset vb,[ebx],[esi+4]", ","),
            lambda: d.constant(1),
            lambda: "addr " + d.address(),
        ),
        "word": lambda: d.one("ax,si,vw,sw,vb,sb,bl,al,5,-1,300,[ebx],eax", ","),
        "byte": lambda: d.one("al,ah,cl,vb,sb,5,200,-1,[ebx],vw", ","),
        "qword": lambda: d.one("vq,edx::eax,[ebx],qword ptr [esi+8],vd,1", ","),
        "Node": lambda: d.one("node,Node ptr node", ","),
        "Pair": lambda: d.one("node.pair,Pair ptr vd,Pair ptr eax", ","),
    }
    types = d.choices(list(arguments), (12, 2, 2, 2, 1, 1), k=d.randint(0, 4))
    language = d.one("c,stdcall,pascal,syscall,", ",")
    values = [arguments[kind]() for kind in types]
    if language == "c" and d.random() < 0.5:
        types, values = [*types, "vararg"], [*values, *(arguments[d.one("dword dword qword")]() for _ in range(2))]
    spelt = (d.one("dword sdword PNode ptr real4") if kind == "dword" else kind for kind in types)
    return f"p# proto {language} " + ", ".join(f":{kind}" for kind in spelt) + "\n" + ", ".join(["invoke p#", *values])


def control(d: Dice) -> str:
    def test() -> str:
        left = d.one("eax,bx,cl,vd,sd,sb,vw,later,sdword ptr ecx,byte ptr [esi],node.pair.hi,(edx),[ebx].Pair.lo", ",")
        right = d.one("0,0,1,-1,five,seven,100,(1 + 2),eax,sd,'a',sdword ptr 5,five - 5,offset vd", ",")
        return d.one(
            f"{left} {d.one('== != < > <= >= == != &')} {right};{left} == {right};{left};"
            + d.one("zero? carry? sign? overflow? parity? 0 1 five"),
            ";",
        )

    def condition(depth: int = 2) -> str:
        if not depth or d.random() < 0.5:
            return d.one(",,,!", ",") + d.one("{} ({})").format(test())
        joined = f"{condition(depth - 1)} {d.one('&& ||')} {condition(depth - 1)}"
        return d.one("{} ({}) !({})").format(joined)

    def body(depth: int, loops: bool) -> str:
        def inner(in_loop: bool = loops) -> str:
            return body(depth - 1, in_loop)

        def statement() -> str:
            shape = d.randrange(10) if depth else 9
            if shape < 3:
                arms = [f".elseif {condition()}\n{inner()}", f".else\n{inner()}"][d.randrange(3) :]
                return "\n".join([f".if {condition()}", inner(), *arms, ".endif"])
            if shape == 3:
                return f".while {condition()}\n{inner(True)}\n.endw"
            if shape == 4:
                return f".repeat\n{inner(True)}\n.until {condition()}"
            if shape < 7 and loops:
                return d.one(".break .continue") + d.choice(("", f" .if {condition()}"))
            return d.one("nop;inc eax;mov vd, 1;rept 40\nnop\nendm", ";")

        return d.some(statement, 0 if depth < 2 else 1, 2, "\n")

    return body(2, False)


def procedure(d: Dice) -> str:
    names: list[str] = []

    def declare(is_local: bool) -> str:
        names.append(f"v#_{len(names)}")
        count = d.one(",,[2],[3],[40]", ",") if is_local else ""
        return names[-1] + count + d.one(f"{SCALARS} dword dword tbyte fword Node Pair PNode real8").join((":", ""))

    header = f"P# proc {d.one(',,c,pascal,syscall', ',')} {d.one(',,private,public,export', ',')}"
    header += d.one(",, uses ebx, uses esi edi", ",") + d.some(lambda: ", " + declare(False), 0, 3, "")
    lines = [header, *(f"local {d.some(lambda: declare(True), 1, 3)}" for _ in range(d.randint(0, 2)))]
    for name in names:
        lines.append(d.one(f"lea eax, {name};mov al, byte ptr {name}[esi];push sizeof {name};push size {name}", ";"))
    return "\n".join([*lines, d.one("ret,ret,ret 4,retn,nop", ","), "P# endp"])


def jumps(d: Dice) -> str:
    count = d.randint(2, 7)
    lines = ["align 16"]
    for label in range(count):
        lines.append(f"L#_{label}:")
        for _ in range(d.randint(1, 3)):
            jump = f"{d.one('jmp jz jmp jnc call')} L#_{d.randrange(count + 1)}"
            gap = d.choice((d.randint(1, 9), d.randint(20, 64), d.randint(100, 126)))
            filler = [f"align {d.one('4 8 16')}", f"db {gap} dup (0)", f"db {gap} dup (0)", "push seven"]
            lines.append(d.choice([jump] * 3 + filler))
    return "\n".join([*lines, f"L#_{count}:", f"dw $ - L#_{d.randrange(count)}"])


def macro(d: Dice) -> str:
    def argument() -> str:
        return d.one("a|b c|1|five|text|%five|%text|%1+2|<x, y>|<<z>>||<>|a!,b|(p)|'q'|x.y|<%five>|@SizeStr(abc)", "|")

    def item() -> str:
        return d.one("<abc>|<a b>|<>|text|%five|%five*2|<text>|@CatStr(a,b)|@SubStr(<hello>,2,3)|<a!>b>|<x, y>", "|")

    use = d.one('"&p","&p&q","p q","x&p&y","&p.q","[&q][&r]",@SizeStr(p),@SizeStr(<r>),"r&"', ",")
    body = d.one(
        f'db {use}, 0|for i, <r>\ndb "&i", 0\nendm|forc i, <p>\ndb "&i"\nendm|ifb <q>\ndb 1\nelse\ndb 2\nendif|'
        f"ifidni <p>, <q>\ndb 1\nelseifdif <p>, <a>\ndb 2\nendif|dw opattr (p)|"
        't# catstr <p>, <->, <q>\n% db "&t#"|ifdef p\ndb 1\nendif',
        "|",
    )
    header = f"m# macro p{d.one(',,:req,:=<d>', ',')}, q, r:vararg"
    return d.pick(
        lambda: f"{header}\n{body}\nendm\nm# {d.some(argument, 0, 4)}",
        lambda: f"{header}\n{body}\nexitm <3>\nendm\ndb m#({d.some(argument, 0, 4)})",
        lambda: f"t# textequ {d.some(item, 0, 3)}\n% db \"[&t#]\"\nn# sizestr t#\ndb n#",
        lambda: f"t# substr {item()}, {d.randint(1, 3)}{d.one(';, 0;, 1;, 2', ';')}\n% db \"[&t#]\"",
        lambda: f"n# instr {d.one(';1, ;2, ;text, ', ';')}{item()}, {d.one('<b> <a> <l> <1>')}\ndb n#",
        lambda: f"db @InStr({d.one(',1,2', ',')}, {argument()}, {d.one('a 1 y')}), @SizeStr({argument()})",
    )


MAKERS = (expression, operand, address, declaration, equate, data, structure, invoke, control, procedure, jumps, macro)
KINDS = {make.__name__: make for make in MAKERS}
