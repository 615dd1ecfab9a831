"""Writes a C++ and an assembly source that call each other with random signatures.

Usage: signatures.py SEED COUNT STEM, which makes STEM.cpp and STEM.asm.

For each signature, C++ calls `relayN` in assembly, which makes another call and then passes its
parameters on by name. `directN` passes the same values from registers, memory and literals, in one
of the settings where a call can stand. Both end in `checkN` in C++, which compares every value.
A second round has `checkN` throw, and then looks at the registers that must be preserved.
"""

import random
import sys
from dataclasses import dataclass, field
from pathlib import Path

SCALARS = {
    "BYTE": ("unsigned char", 1),
    "SBYTE": ("signed char", 1),
    "WORD": ("unsigned short", 2),
    "SWORD": ("short", 2),
    "DWORD": ("unsigned", 4),
    "SDWORD": ("int", 4),
    "QWORD": ("unsigned long long", 8),
    "SQWORD": ("long long", 8),
    "REAL4": ("float", 4),
    "REAL8": ("double", 8),
}
NAMES = {"rax": "al ax eax", "rcx": "cl cx ecx", "rdx": "dl dx edx", "rsi": "sil si esi", "rdi": "dil di edi"}
NAMES |= {f"r{n}": f"r{n}b r{n}w r{n}d" for n in range(8, 12)}
VOLATILE = "rax rcx rdx r8 r9 r10 r11".split()
PRESERVED = "rbx r12 r13 r14 r15".split()
WINDOWS_ONLY = ["rsi", "rdi", *(f"xmm{n}" for n in range(6, 16))]


@dataclass
class Type:
    masm: str
    c: str
    size: int = 0
    fields: list["Type"] = field(default_factory=list)

    @property
    def is_real(self) -> bool:
        return self.masm.startswith("REAL")

    @property
    def is_integer(self) -> bool:
        return self.masm in SCALARS and not self.is_real


VECTOR = Type("XMMWORD", "Vector", 16)
TEXT = Type("PTR BYTE", "const char *", 8)


class Writer:
    def __init__(self, seed: int) -> None:
        self.dice = random.Random(seed)
        self.c: list[str] = []
        self.declarations: list[str] = []
        self.code: list[str] = []
        self.structures = [self.structure(f"S{n}") for n in range(24)]

    def scalar(self) -> Type:
        name = self.dice.choice([*SCALARS, "REAL4", "REAL8"])
        return Type(name, *SCALARS[name])

    def structure(self, name: str) -> Type:
        count = self.dice.choice([1, 2, 2, 3, 3, 4, 7])
        fields = [self.scalar()] * count if self.dice.random() < 0.4 else [self.scalar() for _ in range(count)]
        self.c.append(f"struct {name} {{ {' '.join(f'{f.c} f{n};' for n, f in enumerate(fields))} }};")
        self.declarations += [f"{name} STRUCT 8", *(f"f{n} {f.masm} ?" for n, f in enumerate(fields)), f"{name} ENDS"]
        return Type(name, name, 0, fields)

    def value(self, type: Type) -> str:
        """As both languages write it, but for a structure or a vector, which only C++ does."""
        if type.fields:
            return "{" + ", ".join(self.value(f) for f in type.fields) + "}"
        if type is VECTOR:
            return "{" + ", ".join(str(self.dice.randrange(999)) for _ in range(4)) + "}"
        if type is TEXT:
            return '"' + "omasm, and more"[: self.dice.randrange(16)] + '"'
        if type.is_real:
            return str(self.dice.randrange(-4000, 4000) / 8)
        bits = self.dice.choice([7, 8 * type.size - 1])
        return str(self.dice.getrandbits(bits + 1) - (1 << bits if type.masm[0] == "S" else 0))

    def parameter(self) -> Type:
        roll = self.dice.random()
        if roll < 0.25:
            return self.dice.choice(self.structures)
        return VECTOR if roll < 0.3 else TEXT if roll < 0.37 else self.scalar()

    def arguments(self, types: list[Type], names: list[str], values: list[str]) -> tuple[list[str], list[str]]:
        """The instructions that set registers up, and the arguments."""
        general = self.dice.sample(VOLATILE, len(VOLATILE))
        vectors = self.dice.sample(range(6), 6)
        setup, arguments = [], []
        for type, name, value in zip(types, names, values):
            roll = self.dice.random()
            argument = name
            if roll < 0.25 and not type.fields and type is not VECTOR:
                argument = value
            elif roll < 0.45 and general:
                base = general.pop()
                setup.append(f"lea {base}, {name}")
                argument = f"{'QWORD' if type is TEXT else type.masm} PTR [{base}]"
            elif roll < 0.9 and type.is_integer and general:
                whole = general.pop()
                argument = [*NAMES[whole].split(), whole][type.size.bit_length() - 1]
                setup += [f"mov {whole}, 5A5A5A5A5A5A5A5Ah", f"mov {argument}, {name}"]
            elif roll < 0.9 and (type.is_real or type is VECTOR) and vectors:
                argument = f"xmm{vectors.pop()}"
                setup.append(f"{ {4: 'movss', 8: 'movsd', 16: 'movups'}[type.size]} {argument}, {name}")
            arguments.append(argument)
        return setup, arguments

    def direct(self, number: int, call: list[str], room: int) -> bool:
        """Writes the call in some setting. Gives whether that has unwind data."""
        name = f"direct{number}"
        anchor = ["push rbp", ".pushreg rbp", "mov rbp, rsp", ".setframe rbp, 0"]
        settings: list[tuple[bool, list[str], list[str]]] = [
            (True, ["PROC"], []),
            (True, ["PROC", "push rbx", "xor ebx, ebx"], ["pop rbx"]),
            (True, ["PROC USES rbx r12", "xor ebx, ebx", "xor r12d, r12d"], []),
            (True, ["PROC USES rbx rbp", "xor ebx, ebx", "xor ebp, ebp"], []),
            (True, ["PROC USES rbx", "mov ebx, 7", "push rbx"], ["pop rax", "sub eax, 7", "add failures, eax"]),
            (True, ["PROC", "LOCAL big[20000]:BYTE", "mov big, 1", "and rsp, -32", "push rax"], []),
            (True, ["PROC FRAME", f"sub rsp, {room}", f".allocstack {room}", ".endprolog"], [f"add rsp, {room}"]),
            (True, ["PROC FRAME", *anchor, ".endprolog"], ["pop rbp"]),
            (False, ["LABEL NEAR", f"PUBLIC {name}", "push rax"], ["pop rax"]),
        ]
        if room > 136:  # more than a frame without a frame pointer has
            del settings[3]
        is_unwound, before, after = self.dice.choice(settings)
        self.code += [f"{name} {before[0]}", *before[1:], *call, *after, "ret"]
        if is_unwound:
            self.code.append(f"{name} ENDP")
        return is_unwound

    def signature(self, number: int) -> str:
        dice = self.dice
        types = [self.parameter() for _ in range(dice.choice([0, 1, 2, 3, 4, 5, 6, 8, 11, 16]))]
        fixed = len(types)
        if types and dice.random() < 0.25:
            fixed = dice.randint(1, len(types))
            promoted = [TEXT, *(Type(name, *SCALARS[name]) for name in ("SQWORD", "REAL8", "SDWORD"))]
            types[fixed - 1:] = dice.choices(promoted, k=len(types) - fixed + 1)
        is_variadic = fixed < len(types)
        is_windows = not is_variadic and dice.random() < 0.25
        attribute = "__attribute__((ms_abi))" if is_windows else ""
        language = "MS_ABI" if is_windows else dice.choice(["", "STDCALL"])
        names = [f"v{number}_{n}" for n in range(len(types))]
        values = [self.value(type) for type in types]

        checks = []
        for n, (type, name, value) in enumerate(zip(types, names, values)):
            suffix = "ULL" if type.masm == "QWORD" else ""
            self.c.append(f"{type.c} {name} = {value}{suffix};")
            self.declarations.append(f"EXTERN {name}:{type.masm}")
            if n >= fixed:
                checks.append(f"{type.c} p{n} = __builtin_va_arg(rest, {type.c});")
            elements = [f"[{k}]" for k in range(4)] if type is VECTOR else [""]
            parts = [f".f{k}" for k in range(len(type.fields))] or elements
            checks += [f"expect(same(p{n}{part}, {name}{part}), {number});" for part in parts]
        declared = [f"{type.c} p{n}" for n, type in enumerate(types)]
        start = f"__builtin_va_list rest; __builtin_va_start(rest, p{fixed - 1});" if is_variadic else ""
        self.c += [
            f"{attribute} void check{number}({', '.join(declared[:fixed] + ['...'] * is_variadic)}) {{",
            f"  {start} {' '.join(checks)} arrive({number}); }}",
            f"{attribute} void relay{number}({', '.join(declared)}); void direct{number}();",
            f"static void enter{number}() {{ relay{number}({', '.join(names)}); }}",
        ]
        prototype = [f"q{n}:{type.masm}" for n, type in enumerate(types[:fixed])] + [":VARARG"] * is_variadic
        self.declarations.append(f"check{number} PROTO {language} {', '.join(prototype)}")

        vector = dice.choice(["XMMWORD", "XMMWORD", "YMMWORD", "ZMMWORD"])
        saved = dice.sample(PRESERVED + ["xmm7", "xmm12", "rsi"], dice.randrange(5))
        uses = saved + (WINDOWS_ONLY if is_windows else [])
        header = f"relay{number} PROC {language} {'USES ' * bool(uses)}{' '.join(uses)}"
        self.code += [
            ", ".join([header, *(f"p{n}:{type.masm}" for n, type in enumerate(types))]),
            f"LOCAL odd:BYTE, vector:{vector}",
            "lea rax, vector",
            "and eax, TYPE vector - 1",
            "add failures, eax",
            *(f"{'xorps' if 'xmm' in name else 'xor'} {name}, {name}" for name in saved),
            "INVOKE scramble",
            ", ".join([f"INVOKE check{number}", *(f"p{n}" for n in range(len(types)))]),
            "ret",
            f"relay{number} ENDP",
        ]
        setup, arguments = self.arguments(types, names, values)
        room = 16 * sum(5 if type.fields else 2 if type is VECTOR else 1 for type in types) + 40
        is_unwound = self.direct(number, [*setup, ", ".join([f"INVOKE check{number}", *arguments])], room)
        return f"{{enter{number}, true}}, {{direct{number}, {str(is_unwound).lower()}}},"


def main() -> None:
    seed, count, stem = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
    writer = Writer(seed)
    cases = [writer.signature(number) for number in range(count)]
    lines = ['#include "harness.h"', 'extern "C" {', *writer.c, "}", "static const Case cases[] = {", *cases, "};"]
    lines += ["int main() { return run(cases, sizeof cases / sizeof *cases); }", ""]
    Path(stem + ".cpp").write_text("\n".join(lines))
    lines = [".model flat", "OPTION CASEMAP:NONE", *writer.declarations, "INCLUDE harness.inc", *writer.code]
    lines += ["END", ""]
    Path(stem + ".asm").write_text("\n".join(lines))


if __name__ == "__main__":
    main()
