"""Assembles sources that would run or grow without end, and prints the error that stops each.

    runaways.py ASSEMBLER...
"""

import re
import subprocess
import sys
from pathlib import Path


def forever(body, before=""):
    """`Step` runs endlessly, with a new number for N each time."""
    return f"{before}|Step macro N|{body}|endm|Count = 0|while 1|Step %Count|Count = Count + 1|endm"


def doubled(first, level):
    return "|".join([first, *(level.format(n + 1, n) for n in range(60))])


def each(lines, count):
    return "".join(lines.format(n, n + 1) + "|" for n in range(count))


def nested(opening, core="1", closing="", depth=100_000):
    return opening * depth + core + closing * depth


LONG = "Text textequ <1+>|repeat 15|Text catstr Text, Text|endm"
SOURCES = {
    # Time
    "while": "while 1|Count = 1|endm",
    "empty-repeat": "repeat 7FFFFFFFh|endm",
    "goto": "Spin macro|:Again|goto Again|endm|Spin",
    "instructions": "while 1|mov eax, [ebx+4]|endm",
    "long-condition": f"while 1{'+1' * 100_000}|endm",
    "long-text": LONG + "|while 1|Copy textequ Text|endm",
    "long-default": f"Idle macro a:=<{'x' * 100_000}>|endm|while 1|Idle|endm",
    "many-locals": f"Idle macro|local {','.join(f'a{n}' for n in range(10_000))}|endm|while 1|Idle|endm",
    "search": f"Text textequ <{'a' * 200_000}>|while 1|At instr Text, <{'a' * 1000}b>|endm",
    "known-error": "while 1|if Nowhere|endif|endm",
    "quiet-error": "while 1|Kind = opattr (1 1)|endm",
    "warnings": "Idle macro|endm|while 1|Idle 1|endm",
    "include": "while 1|include small.inc|endm",
    "invoke": "Big struct|db 60000 dup (?)|Big ends|Take proto :Big|.data?|while 1|invoke Take, Big ptr [eax]|endm",
    "discarded-dup": "while 1|db 0 dup (10000000 dup (1))|endm",
    "dup-of-here": "db 7FFFFFFFh dup (0 dup ($ - $))",
    "doubling-structures": doubled("S0 struct|db 1|S0 ends", "S{0} struct|S{1} <>|S{1} <>|S{0} ends"),
    "doubling-records": doubled("R0 record f0:8=0", "R{0} record f{0}:8=R{1} <> + R{1} <>"),
    "growing-structure": forever("f&N dd Big.f&N", "Big struct"),
    "late-text": f"repeat 100|dd Sum|endm|{LONG}|Sum catstr Text, <1>",
    "doubling-text-macros": doubled("T0 textequ <>", "T{0} textequ <T{1} T{1}>") + "|db T60",
    "members-of-many": "option oldstructs|Big struct|" + each("f{0} db ?", 5000) + "Big ends|"
                       + each("S{0} struct|Big <>|S{0} ends", 5000),
    "methods-of-many": "include Objects.inc|CINTERFACE Big|" + each("VMETHOD m{0}", 1000) + "Big ENDS|"
                       + each("CLASS C{0} IMPLEMENTS Big|C{0} ENDS", 1000),
    "many-parameters": "Take proto " + ":dword, " * 4096 + ":dword",
    # Memory
    "data": "repeat 7FFFFFFFh|dd 1, 2, 3, 4|endm",
    "labels": forever("L&N:"),
    "here": f"while 1|Zero = 0{'+($-$)' * 50}|endm",
    "jumps": "while 1|jz @F|@@:|endm",
    "waiting": "while 1|assume eax:nothing|mov eax, Later|endm",
    "macros": "while 1|Inner macro|nop|endm|endm",
    "texts": forever("T&N textequ Text", LONG),
    "publics": f"while 1|public a{',a' * 50}|endm",
    "libraries": "while 1|includelib a|endm",
    "contexts": "while 1|" + "pushcontext all|" * 10 + "endm",
    "checks": "while 1|.errdef Later|endm",
    "fields": "Big struct|while 1|" + "db ?|" * 10 + "endm",
    "segments": forever("S&N segment|S&N ends"),
    "full-segments": forever("S&N segment|db 5000000 dup (1)|S&N ends"),
    "procedures": forever("P&N proc a, b|ret|P&N endp"),
    "nested-forms": "include Objects.inc|Same proto :dword|mov eax, " + nested("$invoke(Same, ", "1", ")", 20_000),
    "doubling-text": "Text textequ <x>|repeat 64|Text catstr Text, Text|endm",
    "dup": "dd 7FFFFFFFh dup (7FFFFFFFh dup (1))",
    "dup-of-structures": "Pair struct|dd 1, 2|Pair ends|Pair 7FFFFFFFh dup (<>)",
    "dup-of-addresses": "Here: dd 5000000 dup (Here)",
    # Stack
    "macro": "Dive macro|Dive|endm|Dive",
    "function": "Dive macro|exitm <Dive()>|endm|dd Dive()",
    "function-in-test": f"Dive macro|Kind = {nested('(', '1', ')', 390)}|if Dive()|endif|exitm <1>|endm|dd Dive()",
    "function-in-loop": "Dive macro|%for a, <Dive()>|endm|exitm <1>|endm|a: b textequ @CatStr(%Dive())",
    "arguments": "dd " + nested("@CatStr(", "1", ")"),
    "self-include": "include main.asm",
    "circular-texts": "Ping textequ <Pong>|Pong textequ <Ping>|dd Ping",
    "late-circular-texts": "dd Ping|Ping textequ <Pong>|Pong textequ <Ping>",
    "continuations": "More textequ <\\>|db " + nested("More|"),
    "parentheses": "dd " + nested("(", "1", ")"),
    "signs": "mov eax, " + nested("-"),
    "attributes": "dd " + nested("opattr "),
    "dups": "db " + nested("1 dup (", "1", ")"),
    "pointers": "Deep typedef " + nested("ptr ", "byte"),
    "labels-in-a-line": nested("@@: ", "nop"),
    "conditions": ".if " + nested("!", "eax"),
    "blocks": ".repeat|" + nested(".if eax|.break|", ""),
    "structures": "Outer struct|" + nested("struct|", ""),
    "bases": "include Objects.inc|CINTERFACE I0|I0 ENDS|" + each("CINTERFACE I{1} INHERITS I{0}|I{1} ENDS", 1000),
    # Layout
    "unsettled": "First: shl eax, 4 - (Last - First)|Last:",
    "unsettled-equates": "Ping = Pong + 1|Pong = Ping + 1",
}

if __name__ == "__main__":
    Path("small.inc").write_text("Count = 1\n" * 100)
    for name, body in SOURCES.items():
        Path("main.asm").write_text(f".686|.model flat, c|.code|{body}|end|".replace("|", "\n"))
        result = subprocess.run([*sys.argv[1:], "/nologo", "/c", "main.asm"], stdout=subprocess.PIPE, text=True)
        errors = re.findall(r"(?m)^\S+\(\d+\) : (?:fatal )?error (.*)", result.stdout)
        assert result.returncode == 1 and errors and not Path("main.obj").exists(), (name, result.stdout[-500:])
        print(f"{name}: {errors[-1][:100]}", flush=True)
