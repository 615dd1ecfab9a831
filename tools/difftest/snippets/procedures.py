"""PROC, INVOKE and run-time control flow."""

from collections.abc import Callable

from . import SCALARS, Dice, kind


@kind("x86")
def invoke(d: Dice) -> str:
    """Leaves out segment registers, and large arguments through ESP, which ml pushes wrongly."""
    arguments: dict[str, Callable[[], str]] = {
        "dword": lambda: d.pick(
            lambda: d.one("eax,ebx,esp,vd,sd,sb,sw,r4,pnode,node.next,outer,here,offset vb,[ebx],[esi+4]", ","),
            lambda: d.one("al,ch,bx,vb,vw,byte ptr [esp+4],word ptr [esp],sbyte ptr dl,dx::ax,cr0", ","),
            lambda: d.constant(1),
            lambda: "addr " + d.address(),
        ),
        "word": lambda: d.one("ax,si,vw,sw,vb,sb,bl,al,5,-1,300,[ebx],eax", ","),
        "byte": lambda: d.one("al,ah,cl,vb,sb,5,200,-1,[ebx],vw", ","),
        "qword": lambda: d.one("vq,edx::eax,[ebx],qword ptr [esi+8],vd,1", ","),
        "Node": lambda: d.one("node,Node ptr node,Node ptr [ebx]", ","),
        "Pair": lambda: d.one("node.pair,Pair ptr vd,Pair ptr eax", ","),
        "fword": lambda: d.one("fword ptr vq,fword ptr [ebx],[esi]", ","),
        "tbyte": lambda: d.one("tbyte ptr node,tbyte ptr [edi+1]", ","),
    }
    types = d.choices(list(arguments), (12, 2, 2, 2, 1, 1, 1, 1), k=d.randint(0, 4))
    language = d.one("c,stdcall,pascal,syscall,", ",")
    values = [arguments[sort]() for sort in types]
    if language == "c" and d.random() < 0.5:
        types, values = [*types, "vararg"], [*values, *(arguments[d.one("dword dword qword")]() for _ in range(2))]
    spelt = (d.one("dword sdword PNode ptr real4") if sort == "dword" else sort for sort in types)
    return f"p# proto {language} " + ", ".join(f":{sort}" for sort in spelt) + "\n" + ", ".join(["invoke p#", *values])


@kind("x86")
def control(d: Dice) -> str:
    def test() -> str:
        left = d.one("eax,bx,cl,vd,sd,sb,vw,later,sdword ptr ecx,byte ptr [esi],node.pair.hi,(edx),[ebx].Pair.lo", ",")
        right = d.one("0,0,1,-1,five,seven,100,(1 + 2),eax,sd,'a',sdword ptr 5,five - 5,offset vd", ",")
        return d.one(
            f"{left} {d.one('== != < > <= >= == != &')} {right};{left} == {right};{left};"
            + d.one("zero? carry? sign? overflow? parity? 0 1 five"),
            ";",
        )

    def simple() -> str:
        return d.one("eax,!eax,eax == 1,!(bx != 0),cl & 1,(vd == five)", ",")

    def condition(depth: int = 2) -> str:
        if not depth or d.random() < 0.5:
            return d.one("{} {} ({}) !({})").format(test())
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
                return f".repeat\n{inner(True)}\n" + d.choice((f".until {condition()}", f".untilcxz {simple()}"))
            if shape < 7 and loops:
                return d.one(".break .continue") + d.choice(("", f" .if {condition()}"))
            return d.one("nop;inc eax;mov vd, 1;rept 40\nnop\nendm", ";")

        return d.some(statement, 0 if depth < 2 else 1, 2, "\n")

    return body(2, False)


@kind("x86", "x64")
def procedure(d: Dice) -> str:
    names: list[str] = []

    def declare(is_local: bool) -> str:
        names.append(f"v#_{len(names)}")
        count = d.one(",,[2],[3],[40]", ",") if is_local else ""
        return names[-1] + count + d.one(f"{SCALARS} dword tbyte fword Node Pair PNode real8 ptr -").join((":", ""))

    is_x64 = d.machine == "x64"
    language = "" if is_x64 else d.one(",,c,pascal,syscall", ",")
    header = d.one(",,,P# proto\n,option proc:private\n", ",")
    header += f"P# proc {language} {d.one(',,private,public,export', ',')} {d.one(',,,<forceframe>', ',')}"
    header += d.one(",, uses rbx, uses r12 rsi, uses ebx" if is_x64 else ",, uses ebx, uses esi edi, uses bx ds", ",")
    header += d.some(lambda: ", " + declare(False), 0, 3, "")
    lines = [header, *(f"local {d.some(lambda: declare(True), 1, 3)}" for _ in range(d.randint(0, 2)))]
    for name in names:
        lines.append(d.one(f"lea eax, {name};mov al, byte ptr {name}[esi];push sizeof {name};push size {name}", ";"))
    leaving = d.one("ret,ret,ret 4,rep ret,iretd,nop", ",")
    return "\n".join([*lines, leaving, "P# endp", "option proc:public"]).replace(":-", "")
