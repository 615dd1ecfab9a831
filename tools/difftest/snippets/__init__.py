"""Seeded generators of small pieces of MASM, one for each part of the language.

A snippet is a few lines that depend on nothing but the prelude. Each # in it becomes a number of its
own, so that many snippets can share one source. Each module here adds makers with @kind.
"""

import random
import re
from collections.abc import Callable

OPENINGS = {"x86": ".686\n.model flat, stdcall\n", "x64": "", "dos": ".model small, c\n"}
PRELUDE = """option casemap:none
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
    machine = "x86"

    def adapted(self, text: str) -> str:
        """The text with the machine's own registers in its addresses; on x64, also without ASSUME."""
        if self.machine == "x86":
            return text
        if self.machine == "dos":
            return re.sub(r"(\[[^]]*\])+", lambda part: self.narrowed(part[0]), text)
        text = re.sub(r"assume .*", "", text)
        return re.sub(r"\[.*?\]", lambda part: re.sub(r"\be([a-d]x|[sdb][ip])\b", r"r\1", part[0]), text)

    def narrowed(self, address: str) -> str:
        """A few addresses keep their 32-bit registers, which 16-bit code can have too."""
        if self.random() < 0.1:
            return address
        registers = self.sample([self.one("bx bp"), self.one("si di")], 2)
        return re.sub(r"\be([a-d]x|[sdb][ip])\b(\*\d)?", lambda _: registers.pop(), address, count=2)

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


Maker = Callable[[Dice], str]
KINDS: dict[str, dict[str, Maker]] = {machine: {} for machine in OPENINGS}


def kind(*machines: str) -> Callable[[Maker], Maker]:
    """Makes a maker known by its name, for some machines or else for all."""

    def register(make: Maker) -> Maker:
        for machine in machines or OPENINGS:
            KINDS[machine][make.__name__] = make
        return make

    return register
