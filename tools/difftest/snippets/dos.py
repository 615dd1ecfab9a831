"""16-bit code: frames, near and far, and the high-level directives. Run these in each model."""

from . import Dice, kind
from .procedures import control

DISTANCES = ",,near,far"


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part).replace("|", "\n")


def frames_around(d: Dice, use: str) -> str:
    """Two data segments with a variable each, perhaps in a group and perhaps after the code that uses them."""
    data = [f"{name}# segment {d.one(',public,para public,byte common', ',')}|db 3 dup (1)" for name in "AB"]
    data[0] += "|" + d.one("a# dw 5;a# dw ?;a# label word;extern a#:word", ";") + "|A# ends"
    data[1] += "|" + d.one("b# dw 5;extern b#:word;externdef b#:word", ";") + "|B# ends"
    group = "G# group " + d.one("A#;A#, B#;B#", ";")
    held = "A# B# G# G# DGROUP nothing seg_a#"
    assumptions = [f"assume {register}:{d.one(held)}" for register in d.sample("ds es ss".split(), d.randint(0, 3))]
    code = ["pushcontext assumes", *assumptions, use, "popcontext assumes"]
    parts = [*data, group, *code] if d.random() < 0.7 else [group, *code, *data]
    return lines(*parts).replace("seg_", "seg ")


@kind("dos")
def reach(d: Dice) -> str:
    """A variable in an instruction, under any ASSUMEs."""
    name = d.one(",,,,es:,ds:,cs:,ss:,A#:,G#:", ",") + d.one("a# a# b# vw outer")
    address = name + d.one(",,+2,[bx],[bp],[si+2],[bp+di]", ",")
    forms = "mov ax, {};mov {}, cx;inc {};lea si, {};push {};call {};lods {};cmp {}, 5;les bx, dword ptr {}"
    return frames_around(d, d.one(forms, ";").format(address))


@kind("dos")
def frame_value(d: Dice) -> str:
    """An offset, a segment or a far pointer, as a number."""
    name = d.one(",,,,ds:,es:,A#:,G#:", ",") + d.one("a# a# b# vw outer here far_away") + d.one(",,+2", ",")
    value = d.one(f"offset {name},offset {name},seg {name},lroffset {name},A#,G#,offset A#,@data", ",")
    uses = f"mov ax, {value};push {value};dw {value};dd {value};add bx, {value};mov vw, {value};"
    uses += f"mov al, {d.one('low high')} offset {name};mov ax, [bx + offset {name}];{d.one('dw dd df')} {name}"
    return frames_around(d, d.one(uses, ";"))


@kind("dos")
def far_branch(d: Dice) -> str:
    """A jump or call to a label of any distance, before or after it, here or in another segment."""
    distance = d.one("near far")
    definition = d.one(f"T# label {distance};T# proc {distance}|ret|T# endp;T#:;extern T#:{distance};T# proto", ";")
    filler = d.one(",,db 130 dup (90h)", ",")
    branch = f"{d.one('jmp jmp call call jz loop jcxz')} {d.one(',,,near ptr,far ptr,short', ',')} T#"
    if d.random() < 0.3:
        definition = f"C# segment 'CODE'|nop|{definition}|C# ends"
    parts = d.sample([definition, branch], 2)
    if d.random() < 0.3:
        parts = ["D# segment 'CODE'", *parts, "D# ends", d.one(",G# group D#", ",")]
    return lines(parts[0], filler, *parts[1:])


@kind("dos")
def indirect_branch(d: Dice) -> str:
    pointer = d.one("word,dword,fword,near ptr,far ptr,ptr,ptr proc,ptr far,ptr near,far32 ptr", ",")
    target = d.one("v#,[v#],v#[bx],P# ptr [bx],P# ptr es:[di],cs:v#,[bx],ax,ebx", ",")
    return lines(f"P# typedef {pointer}", f"v# P# {d.one('0 ? here vw far_away')}", f"{d.one('jmp call')} {target}")


@kind("dos")
def segment16(d: Dice) -> str:
    """A segment with any attributes, with values, gaps and ORGs."""
    choices = ["byte word dword para page", "'CODE' 'data' 'BSS' 'STACK' 'K#'", "use16 use32", "readonly"]
    words = [d.one(words) for words in d.sample(choices, d.randint(0, 3))]
    words.append(d.one(",public,private,stack,common,memory,at 40h,at 0B800h", ","))
    if words[-1].startswith("at"):
        words = [word for word in words if word not in choices[0].split()]
    items = "db 1;dw ?;db 3 dup (?);dw 2 dup (1, ?);Pair <>;Pair <, 1>;Node <1>;Node <, , <2>>;Bits <>;Bits <1>;"
    items += "Pair 2 dup (<>);org 0;org 2;org $ + 3;even;align 4;dd 7;db 'ab', ?"
    return lines(f"S# segment {' '.join(words)}", d.some(lambda: d.one(items, ";"), 1, 4, "|"), "S# ends")


@kind("dos")
def communal(d: Dice) -> str:
    """Leaves out OFFSET in an instruction, for which ml takes a near variable's segment."""
    declaration = f"comm {d.one(',,c,pascal', ',')} {d.one(DISTANCES, ',')} X#:word{d.one(',:3', ',')}"
    place = d.one(".data|{};@CurSeg ends|{}", ";").format(declaration)
    use = d.one("mov ax, X#;mov ax, es:X#;mov ax, seg X#;dw X#;dd X#;lea ax, X#", ";")
    return lines(place, ".code", use)


@kind("dos")
def procedure16(d: Dice) -> str:
    names = [f"v#_{number}" for number in range(d.randint(0, 4))]
    types = "byte,word,sword,dword,qword,ptr,near ptr,far ptr,ptr word,Pair,Node,real4"
    split = d.randint(0, len(names))
    header = f"P# proc {d.one(DISTANCES, ',')} {d.one(',,c,pascal,stdcall,basic,fortran,syscall', ',')}"
    header += d.one(",,, private, <loadds>, <forceframe>", ",") + d.one(",, uses si, uses ds di, uses ebx", ",")
    header += "".join(f", {name}:{d.one(types, ',')}" for name in names[:split])
    variables = [f"local {name}{d.one(',,[3]', ',')}:{d.one(types, ',')}" for name in names[split:]]
    uses = [d.one(f"lea ax, {name};mov al, byte ptr {name}[si];mov ax, sizeof {name}", ";") for name in names]
    return lines(header, *variables, *uses, d.one("ret,ret,ret,ret 4,retf,retn,iret", ","), "P# endp")


@kind("dos")
def invoke16(d: Dice) -> str:
    arguments = {
        "byte": "al,ah,cl,vb,sb,5,-1,byte ptr [bx]",
        "word": "ax,si,ds,vw,sw,vb,sb,bl,5,-1,300,[bx],offset vb,seg vb,here",
        "sword": "ax,sw,sb,vb,cl,-200",
        "dword": "dx::ax,ds::si,vd,vw,sw,sb,ax,5,-1,12345678h,eax,[bx],outer",
        "qword": "vq,qword ptr [si]",
        "near ptr": "addr vb,addr [bx+2],addr vw[si],offset vw,bx,0,vw",
        "far ptr": "addr vb,addr [bx+2],addr es:[di],addr here,addr outer,es::di,vd,0",
        "ptr": "addr vb,addr node.list,addr [bp-2],0,pnode",
        "Node": "node",
        "Pair": "node.pair,Pair ptr [bx]",
    }
    types = d.choices(list(arguments), k=d.randint(0, 3))
    values = [d.one(arguments[sort], ",") for sort in types]
    language = d.one(",c,c,pascal,stdcall", ",")
    if language == "c" and d.random() < 0.5:
        types.append("vararg")
        values += [d.one("ax,vb,vw,vd,5,70000,addr vb,dx::ax", ",") for _ in range(d.randint(0, 2))]
    prototype = f"p# proto {d.one(DISTANCES, ',')} {language} " + ", ".join(f":{sort}" for sort in types)
    return lines(prototype, ", ".join(["invoke p#", *values]))


@kind("dos")
def control16(d: Dice) -> str:
    """The blocks of 32-bit code, mostly on words."""
    text = control(d)
    for wide, narrow in {"eax": "ax", "edx": "dx", "sdword": "sword", "ecx": "cx", "vd": "vw"}.items():
        text = text.replace(wide, narrow)
    return text


@kind("dos")
def exit_code(d: Dice) -> str:
    return ".exit " + d.one(",0,1,255,al,bl,ax,vb,vw,five,[bx],byte ptr [si]", ",")
