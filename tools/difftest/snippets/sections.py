"""Segments, linkage and unwind data. Run these with and without --flags=-Gy."""

from . import Dice, kind

QWORD_REGISTERS = "rax rbx rbp rsi rdi r12 r15"
AMOUNTS = "8 16 32 128 136 240 256 8000h 0FBF0h 0FC00h 0FFF0h 7FFF0h 7FFF8h 80000h 100000h five*16"


def segment_attributes(d: Dice) -> str:
    choices = [
        "byte word dword para page align(32) align(4096)",
        "'CODE' 'code' 'DATA' 'BSS' 'MYCODE' 'MYBSS' 'CONST' 'K#'",
        "readonly",
        "read write execute shared nopage nocache discard info",
        "read write execute",
        "alias('a#') alias('.text$a#')",
    ]
    if d.machine == "x86":
        choices += ["public private stack common memory", "use32 flat"]
    words = {d.one(words) for words in d.sample(choices, d.randint(0, 3))}
    return " ".join(d.sample(sorted(words), len(words)))


@kind("x86", "x64")
def segment(d: Dice) -> str:
    """A segment with any attributes, which may be opened again."""
    name = d.one("S# S# s# _TEXT$s# _DATA$s# CONST$s# _BSS$s# _text$s#")
    lines = [f"{name} segment {segment_attributes(d)}", "V# db ?", f"{name} ends"]
    if d.random() < 0.5:
        again = segment_attributes(d) if d.random() < 0.5 else ""
        lines += [f"{name} segment {again}", "dw ?", f"{name} ends"]
    return "\n".join([*lines, "public V#"])


@kind()
def linkage(d: Dice) -> str:
    """A name that is declared in several ways, and may be defined, used and given an alias, in any order."""
    languages = ",,,,c ,pascal ,syscall ,stdcall " if d.machine != "x64" else ""
    sort, definitions = d.choice(
        [
            ("dword", "X# dd 1;X# label dword;comm X#:dword;comm X#:dword:3"),
            ("near", "X#:;X#::;X# label near;X# equ here"),
            ("abs", "X# equ 5;X# = 5"),
            ("proc", "X# proc|ret|X# endp;X# proc private|ret|X# endp;X# proc export|ret|X# endp;X#::"),
        ]
    )

    def declaration() -> str:
        language = d.one(languages, ",")
        forms = [f"public {language}X#", f"externdef {language}X#:{sort}", f"extern {language}X#:{sort}"]
        return d.choice(forms + [f"X# proto {language}"] * 2 * (sort == "proc"))

    address = {"dos": "dw", "x86": "dd", "x64": "dq"}[d.machine]
    lines = [declaration() for _ in range(d.randint(1, 3))]
    lines += [d.one(definitions, ";")] * (d.random() < 0.6) + [f"{address} X#"] * (d.random() < 0.5)
    lines = d.sample(lines, k=len(lines))
    if sort != "abs" and d.random() < 0.25:
        lines += [d.one(f"alias <A#> = <X#>;alias <A#> = <X#>|{address} A#;extern W#(X#):{sort}", ";")]
    return "\n".join(lines).replace("|", "\n")


@kind("x86", "x64")
def function_address(d: Dice) -> str:
    """Procedures and labels that refer to each other, directly and through equates."""
    address, load = ("dd", "mov eax, offset") if d.machine == "x86" else ("dq", "lea rax,")

    def use() -> str:
        target = d.one("F# G# L# E#")
        return d.one(f"call {target};jmp {target};jz {target};{load} {target};{address} {target}", ";")

    first = ["F# proc " + d.one(",private", ","), d.some(use, 1, 3, "\n"), "L#:: ret", "F# endp"]
    second = ["G# proc " + d.one(",private", ","), d.some(use, 1, 3, "\n"), "ret", "G# endp"]
    return "\n".join([*first, "E# equ " + d.one("F# F#+1 L#"), *second])


@kind("x64")
def unwind(d: Dice) -> str:
    """A FRAME procedure with any prologue and epilogues."""

    def step() -> str:
        register, amount = d.one(QWORD_REGISTERS), d.one(AMOUNTS)
        return d.one(
            f"push {register}|.pushreg {register};sub rsp, {amount}|.allocstack {amount};"
            f"nop|.savereg {register}, {amount};nop|.savexmm128 xmm{d.randint(0, 15)}, {amount};"
            f"nop|.setframe {register}, {d.one('0 16 32 240')};.pushframe;.pushframe code;jz U#",
            ";",
        )

    def body() -> str:
        epilogue = ".beginepilog|" + "".join(f"pop {d.one(QWORD_REGISTERS)}|" for _ in range(d.randint(0, 2)))
        return d.one(f"nop;db 300 dup (90h);{epilogue}ret;{epilogue}jmp rax;{epilogue}jmp far_away", ";")

    lines = [f"U# proc {d.one(',private', ',')} frame{d.one(',:far_away', ',')}", d.some(step, 0, 4, "|")]
    lines += [".endprolog", step() if d.random() < 0.1 else "", d.some(body, 0, 4, "|")]
    lines += [d.one("ret;.beginepilog|ret;.beginepilog|pop rbx|ret", ";"), "U# endp"]
    if d.random() < 0.3:
        lines = ["C# segment 'CODE'", *lines, "C# ends"]
    return "\n".join(lines).replace("|", "\n")
