"""Random operands of a given kind, for 16-bit, 32-bit or 64-bit code.

A kind is a class of registers (r8, xmm, seg...); i for an immediate; m for memory, with its size in
bits if it has one; d for memory without registers; b for a broadcast; or v and the class of a
vector index. Anything else stands for itself. {k}, {z}, {sae} and {er} may follow.
"""

import random
import re

TYPES = {
    "8": "byte", "16": "word", "32": "dword", "48": "fword", "64": "qword", "80": "tbyte",
    "128": "xmmword", "256": "ymmword", "512": "zmmword",
}
NUMBERS = """0 1 2 3 15 127 128 200 255 256 -1 -127 -128 -129 -255 -256 -257 7FFFh 8000h 0FF7Fh 0FF80h 0FFFFh 10000h
    -32768 -32769 -65535 -65536 -65537 7FFFFFFFh 80000000h 0FFFFFF00h 0FFFFFF7Fh 0FFFFFF80h 0FFFFFFFFh 0FFFF0000h
    12345678h -80000000h -80000001h -0FFFFFFFFh""".split()
WIDE_NUMBERS = """100000000h -100000000h 123456789Ah 7FFFFFFFFFFFFFFFh 8000000000000000h 0FFFFFFFF00000000h
    0FFFFFFFF7FFFFFFFh 0FFFFFFFF80000000h 0FFFFFFFFFFFFFF80h 0FFFFFFFFFFFFFFFFh""".split()
DISPLACEMENTS = ["", "", "+0", "+4", "-4", "+64", "+127", "+128", "-128", "-129", "+512", "-4096", "+12345h"]
WORD_ADDRESSES = "bx bp si di bx+si di+bx bp+si bp+di si+bp".split()


def numbered(pattern: str, numbers: range) -> list[str]:
    return [pattern.format(number) for number in numbers]


class Operands:
    def __init__(self, rng: random.Random, bits: int) -> None:
        self.rng = rng
        self.bits = bits
        extra = range(8, 16 if bits == 64 else 8)
        count = 8 + len(extra)
        self.registers = {
            "r8": "al cl dl bl ah ch dh bh".split() + numbered("r{}b", extra) + ["sil", "spl"] * (bits == 64),
            "r16": "ax cx dx bx sp bp si di".split() + numbered("r{}w", extra),
            "r32": "eax ecx edx ebx esp ebp esi edi".split() + numbered("r{}d", extra),
            "r64": "rax rcx rdx rbx rsp rbp rsi rdi".split() + numbered("r{}", extra),
            "seg": "es cs ss ds fs gs".split(),
            "sys": "cr0 cr2 cr3 cr4 dr0 dr3 dr6 dr7".split() + (["cr8"] if bits == 64 else ["tr3", "tr6"]),
            "sti": "st st(0) st(1) st(2) st(7)".split(),
            "mm": numbered("mm{}", range(8)),
            "k": numbered("k{}", range(8)),
            "tmm": numbered("tmm{}", range(8)),
            **{name: numbered(name + "{}", range(count)) for name in ("xmm", "ymm", "zmm")},
        }

    def exists(self, kind: str) -> bool:
        return self.bits == 64 or not re.match("r64|r.x|tmm", kind)

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def register(self, kind: str) -> str:
        if kind in ("xmm", "ymm", "zmm") and self.bits == 64 and self.chance(0.05):
            return f"{kind}{self.rng.randrange(16, 32)}"
        return self.rng.choice(self.registers[kind])

    def number(self) -> str:
        return self.rng.choice(WIDE_NUMBERS if self.chance(0.2 if self.bits == 64 else 0.03) else NUMBERS)

    def immediate(self) -> str:
        if self.chance(0.05):
            return "offset v32"
        size = self.rng.choice(["8", "16", "32", str(self.bits)])
        return (f"{TYPES[size]} ptr " if self.chance(0.05) else "") + self.number()

    def segment(self) -> str:
        """ml64 refuses all but FS and GS."""
        return self.rng.choice(["fs:", "gs:"]) if self.bits == 64 and self.chance(0.9) else self.register("seg") + ":"

    def address(self) -> str:
        choice = self.rng.choice
        kind = "r32" if self.chance(0.1) else f"r{max(self.bits, 32)}"
        base, index = self.register(kind), self.register(kind)
        segment = self.segment() if self.chance(0.1) else ""
        displacement = f"+{self.number()}" if self.chance(0.05) else choice(DISPLACEMENTS)
        if self.bits == 32 and self.chance(0.04):
            return f"fs:[{choice(WORD_ADDRESSES)}{choice(DISPLACEMENTS)}]"
        if self.bits == 16 and self.chance(0.8):
            return f"{segment}[{choice(WORD_ADDRESSES)}{displacement}]"
        if self.chance(0.05):
            return f"{segment or self.segment()}[{self.number()}]"
        scaled = f"{index}*{choice('1248')}"
        return f"{segment}[{choice([base, base, f'{base}+{index}', scaled, f'{base}+{scaled}'])}{displacement}]"

    def memory(self, size: str) -> str:
        if not size:
            return self.address()
        if self.chance(0.8):
            return f"{TYPES[size]} ptr {self.address()}"
        register = self.register(f"r{self.bits}")
        indexes = [f"[{register}]", f"[{register}*4]"]
        if self.bits == 16:
            indexes = [f"[{registers}]" for registers in self.rng.sample(WORD_ADDRESSES, 2)]
        return f"v{size}" + self.rng.choice(["", "", "+4", *indexes])

    def bare(self, kind: str) -> str:
        pointer = {16: "", 32: "e", 64: "r"}[self.bits]
        if kind in self.registers:
            return self.register(kind)
        if kind == "i":
            return self.immediate()
        if kind in ("near", "far"):
            return f"{kind} ptr [{pointer}bx]"
        if kind.startswith("es:"):
            return f"{TYPES[kind[4:]]} ptr {'es:' * (self.bits != 64)}[{pointer}di]"
        if kind[0] == "v":
            index = f"{self.register(kind[1:])}*{self.rng.choice('1248')}"
            return f"[{pointer or 'e'}bx+{index}{self.rng.choice(DISPLACEMENTS)}]"
        if not re.fullmatch(r"[mdb]\d*", kind):
            return kind
        if kind[0] == "d":
            return self.rng.choice([f"v{kind[1:]}", f"{self.segment()}[{self.number()}]"])
        return self.memory(kind[1:]) if kind[0] == "m" else f"{TYPES[kind[1:]]} bcst {self.address()}"

    def make(self, kind: str) -> str:
        bare, brace, modifiers = kind.partition("{")
        modifiers = (brace + modifiers).replace("{k}", f"{{{self.register('k')}}}")
        return self.bare(bare) + modifiers.replace("{er}", f"{{r{self.rng.choice('nduz')}-sae}}")
