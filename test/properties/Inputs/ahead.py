"""Make a large source of plain instructions, data and equates, which a second thread digests ahead, among lines
that change their meaning or hide them. Compare its object with that of a run that makes a listing, which has
one thread.

Usage: ahead.py SEED OMASM...
"""

import random
import subprocess
import sys
from pathlib import Path

rng = random.Random(int(sys.argv[1]))
REGISTERS = "eax ebx ecx edx esi edi".split()
CHANGES = [".radix 16", ".radix 10", "option nosignextend", "k2 = 7",
           "option nokeyword:<bswap>\nbswap macro r\nnop\nendm"]


def instruction():
    a, b, n = rng.choice(REGISTERS), rng.choice(REGISTERS), rng.randrange(3000)
    return rng.choice([f"mov {a}, {n}", f"and dword ptr [{a}+{b}*4+{n}], 11", f"lea {a}, [{b}-{n}] ; {n}", f"bswap {a}",
                       f"addps xmm1, [{a}+{n}]", f"push opattr k2 + {n}", f"add {a}, total[{n}]", f"push $ + {n}"])


def block(number):
    body = "\n".join(instruction() for _ in range(rng.randrange(1, 30)))
    return rng.choice([
        body, body, body,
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
opening = ".686\n.xmm\n.model flat, stdcall\nSkip macro rest:vararg\nendm\n.data\ntotal dd 0\n.code"
Path("ahead.asm").write_text("\n".join([opening, *blocks, "end", ""]))


def assemble(*options):
    subprocess.run([*sys.argv[2:], "-nologo", "-c", "-Brepro", *options, "ahead.asm"], check=True)
    return Path("ahead.obj").read_bytes()


for options in [], ["-Zd"]:
    assert assemble(*options) == assemble("-Fl", *options), options
print("the objects are the same")
