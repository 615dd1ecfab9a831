"""Make a large source of plain instructions, data, fields and equates, which a second thread digests ahead, among
lines that change their meaning or hide them. Compare its object and its messages with those of a run that makes
a listing, which has one thread.

Usage: ahead.py SEED OMASM...
"""

import random
import subprocess
import sys
from pathlib import Path

rng = random.Random(int(sys.argv[1]))
REGISTERS = "eax ebx ecx edx esi edi".split()
CHANGES = [".radix 16", ".radix 10", "option nosignextend", "k2 = 7", "option oldstructs",
           "option nokeyword:<bswap>\nbswap macro r\nnop\nendm"]


def instruction():
    a, b, n = rng.choice(REGISTERS), rng.choice(REGISTERS), rng.randrange(3000)
    return rng.choice([f"mov {a}, {n}", f"and dword ptr [{a}+{b}*4+{n}], 11", f"lea {a}, [{b}-{n}] ; {n}", f"bswap {a}",
                       f"addps xmm1, [{a}+{n}]", f"push opattr k2 + {n}", f"add {a}, total[{n}]", f"push $ + {n}"])


def structure(number):
    types = "byte word dd real8 xmmword Handle Pointer Text".split()
    fields = [f"  f{number}_{n} {rng.choice(types)} ?" for n in range(6)]
    opening = f"R{number} struct {rng.choice([1, 4, 8])}"
    lines = [opening, *fields[:3], "union", *fields[3:5], "ends", fields[5], f"R{number} ends"]
    return "\n".join([*lines * rng.choice([1, 2]), f"R{number} <>", f"dd R{number}.f{number}_5"])


def block(number):
    body = "\n".join(instruction() for _ in range(rng.randrange(1, 30)))
    return rng.choice([
        body, body, body, structure(number),
        f"if 0\n{body}\nmov eax, bl\nxor k1, (\nendif",
        f"comment ~\n{body}\n~",
        f"Unused macro\n{body}\nendm",
        f"P{number} proc uses ebx n:dword\n{body}\nret\nP{number} endp",
        f"Skip \\\n{instruction()}\nrep \\\nmovsb",
        f"vpxor{number}: jmp vpxor{number}",
        f".data\nD{number} db 'a;b', 11, -{number % 99}\ndw 12, 13\nreal4 1.5\n.code\ndd lengthof D{number}, 14\ndb 15",
        f"S{number} struct\nfield dd 11\ndb 12\nS{number} ends\nS{number} <>",
        f" N{number} equ {rng.randrange(999)} ; note\n\nN{number} equ N{number}\nT{number} equ <1>\nT{number} equ 2\n"
        f"push N{number} + T{number}",
    ])


blocks = [block(number) for number in range(4000)]
for at, change in enumerate(CHANGES, 1):
    blocks.insert(600 * at, change)
types = "Handle typedef word\nPointer typedef ptr\nText textequ <qword>\nBits record bit:3"
opening = f".686\n.xmm\n.model flat, stdcall\nSkip macro rest:vararg\nendm\n{types}\n.data\ntotal dd 0\n.code"
mistakes = [
    "Twice struct\none dd ?\nunion\none dd ?\nends\nTwice ends",
    "Self struct\nown Self ?\nSelf ends",
    "Again struct\none dd ?\nAgain ends\nAgain struct\none dw ?\nAgain ends",
    "Lost struct\nx None ?\nLost ends",
    "Odd struct\nx Bits ?\nOdd ends",
    "monitor equ 1\noption casemap:none\nMONITOR eax, ecx, edx\nADD equ 1",
]


def assemble(*options):
    Path("ahead.obj").unlink(missing_ok=True)
    line = [*sys.argv[2:], "-nologo", "-c", "-Brepro", "-Foahead.obj", *options, "ahead.asm"]
    run = subprocess.run(line, stdout=subprocess.PIPE)
    return run.stdout, run.returncode or Path("ahead.obj").read_bytes()


Path("ahead.asm").write_text("\n".join([opening, *blocks, "end", ""]))
for options in [], ["-Zd"], ["-omf"], ["-elf"]:
    messages, code = assemble(*options)
    assert isinstance(code, bytes), (options, code, messages[-500:])
    assert (messages, code) == assemble("-Fl", *options), options
print("the objects are the same")

for at, mistake in enumerate(mistakes, 1):
    blocks.insert(330 * at, mistake)
Path("ahead.asm").write_text("\n".join([opening, *blocks, "end", ""]))
messages, status = assemble()
assert status == 1, status
assert (messages, status) == assemble("-Fl")
print(messages.count(b": error "), "errors are the same")
