#!/usr/bin/env python3
"""Checks the instructions that are newer than ml 6.14 against llvm-mc, on x86 and x64. It needs no ml.

The forms come from walking the space of encodings with LLVM's disassembler, so they owe nothing to
omasm's own table. Each is rewritten in MASM's syntax, and must assemble to llvm-mc's bytes or,
where there is a choice, to bytes that disassemble to the same instruction.
"""

import argparse
import ctypes
import itertools
import random
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from linewise import assemble, is_error

LLVM = Path("/usr/lib/llvm-22")
TRIPLES = {16: "i386-pc-linux-code16", 32: "i386-pc-linux", 64: "x86_64-pc-linux"}
INTEL_SYNTAX = 4
GENERAL_REGISTERS = [r"[a-d][lh]|[sdb][ip]l|r\d+b", r"[a-d]x|[sdb][ip]|r\d+w", r"e\w\w|r\d+d", r"r\w\w?"]
ESCAPES = [b"\x0f", b"\x0f\x38", b"\x0f\x3a"]
# The opcodes in which ModRM's reg field is part of the opcode.
VECTOR_GROUPS = {0x01, 0x02, 0x12, 0x49, 0x71, 0x72, 0x73, 0xAE, 0xC6, 0xC7, 0xF3, 0xF6, 0xF8}
# Prefixes alone, direct branches, APX, and old instructions that ml writes in a way of its own.
IGNORED = re.compile(
    r"^(rep|repne|lock|xacquire|xrelease|data16|addr\d+|rex64|[c-gs]s|j\w+|xbegin|"
    r"l[gi]dt\w?|s[gi]dt\w?|push|pop|syscall|sldt|smsw|str)\b"
    r"|\b(r(1[6-9]|[23]\d)[bwd]?|[re]iz|rip|eip|bnd\d|[cd]r\d+)\b|^\{evex\}|\{nf\}"
)
# The forms that ml lacks, or writes with other operands.
UNLIKE_ML = re.compile(
    r"^(monitorx?|mwaitx?|vm(load|run|save)|invlpg[ab]|skinit|psmash|pvalidate"
    r"|rmp\w+|hreset|clrssbsy|rstorssp|prefetchit.)\b"
    r"|^(lar|lsl|rdmsr|wrmsrns|vprot.) "
    r"|evex. (vmpsadbw|vpdp(b[su][su]|w(su|us|uu))ds?|vsm4|kmov|[^vkt]|tile"
    r"|vpack.sdw .*1to|vmov[dw] (xmm.*xmm|r..?,|.*, r..?$))"
)


class Disassembler:
    def __init__(self, bits: int) -> None:
        self.llvm = ctypes.CDLL(str(LLVM / "lib/libLLVM.so"))
        for part in ("TargetInfo", "TargetMC", "Disassembler"):
            getattr(self.llvm, f"LLVMInitializeX86{part}")()
        self.llvm.LLVMCreateDisasm.restype = ctypes.c_void_p
        self.context = ctypes.c_void_p(self.llvm.LLVMCreateDisasm(TRIPLES[bits].encode(), None, 0, None, None))
        self.llvm.LLVMSetDisasmOptions(self.context, ctypes.c_uint64(INTEL_SYNTAX))
        self.text = ctypes.create_string_buffer(256)

    def read(self, code: bytes) -> tuple[str, int]:
        """The first instruction and its length, which is 0 if there is none."""
        size = self.llvm.LLVMDisasmInstruction(self.context, code, len(code), None, self.text, len(self.text))
        return " ".join(self.text.value.decode().split("#")[0].split()) if size else "", size


def operand_bytes(rng: random.Random, reg: int, memory: bool) -> bytes:
    """ModRM, a SIB byte with an index, and whatever displacement and immediate the opcode wants."""
    if not memory:
        return bytes([0xC0 | reg << 3 | rng.randrange(8)]) + rng.randbytes(4)
    sib = rng.randrange(4) << 6 | rng.choice([0, 1, 2, 3, 5, 6, 7]) << 3 | rng.randrange(8)
    return bytes([rng.randrange(3) << 6 | reg << 3 | 4, sib]) + rng.randbytes(8)


def legacy_encodings(rng: random.Random, bits: int, opcode: int) -> Iterator[bytes]:
    for prefix, escape, wide in itertools.product([b"", b"\x66", b"\xf2", b"\xf3"], ESCAPES, range(bits // 32)):
        rex = bytes([0x40 | wide << 3 | rng.randrange(8)]) if bits == 64 else b""
        start = prefix + rex + escape + bytes([opcode])
        for reg in range(8):
            yield start + operand_bytes(rng, reg, memory=True)
        for modrm in range(0xC0, 0x100):
            yield start + bytes([modrm]) + rng.randbytes(1)


def vector_encodings(rng: random.Random, bits: int, opcode: int) -> Iterator[bytes]:
    def inverted(width: int) -> int:
        """Bits that extend a register's number: any on x64, and none on x86."""
        return rng.getrandbits(width) if bits == 64 and rng.random() < 0.7 else (1 << width) - 1

    regs = range(8) if opcode in VECTOR_GROUPS else [rng.randrange(8)]
    for prefix, wide, second, memory, reg in itertools.product(range(4), (0, 1), (0, 1), (False, True), regs):
        payload = wide << 7 | (inverted(1) << 3 | rng.randrange(7) if second else 15) << 3 | prefix
        rest = bytes([opcode]) + operand_bytes(rng, reg, memory)
        for table, length in itertools.product([1, 2, 3, 5, 7, 8, 9, 10], (0, 1)):
            for extension in {7, inverted(3)}:  # mask and tile registers have no extension
                yield bytes([0xC4 if table < 8 else 0x8F, extension << 5 | table, payload | length << 2]) + rest
        for table, length, broadcast, masking in itertools.product([1, 2, 3, 5, 6], range(4), (0, 1), range(3)):
            mask = (masking == 2) << 7 | (rng.randrange(1, 8) if masking else 0)
            for extension in {15, inverted(4)}:
                last = mask | length << 5 | broadcast << 4 | (extension | (not second)) % 2 << 3
                yield bytes([0x62, extension << 4 | table, payload | 4, last]) + rest


def form_of(text: str) -> str:
    """The text, less its addresses and numbers, and with only the sizes of its registers."""
    for size, pattern in enumerate(GENERAL_REGISTERS):
        text = re.sub(rf" ({pattern})\b", f" R{size}", text)
    return re.sub(r"\[.*?\]|(?<=mm)\d+|(?<=\bk)\d|(?<= )-?\d+", "", text)


def find_forms(rng: random.Random, bits: int, opcodes: list[int]) -> list[str]:
    disassembler = Disassembler(64)  # that for x86 misreads some forms that have the W bit
    forms = {}
    for opcode in opcodes:
        for code in itertools.chain(legacy_encodings(rng, bits, opcode), vector_encodings(rng, bits, opcode)):
            text, size = disassembler.read(code)
            if size and not IGNORED.search(text):
                if bits == 32 and re.match(r"v?cvtu?si2.*qword", text):
                    continue  # llvm-mc takes it, but x86 has no such form
                if bits == 32:
                    text = re.sub(r"\br(?=\w\w\b[^[]*\])", "e", text)
                text = ("{evex} " if code[0] == 0x62 else "") + text
                forms[form_of(text)] = text
    return list(forms.values())


def to_masm(text: str) -> str:
    text = re.sub(r"^\{(e?vex)\}", r"\1", text)
    text = re.sub(r"\b(\d)\*(\w+)", r"\2*\1", text)
    text = re.sub(r"(\[\w+ \+ [a-z]\w+)(?=[] ])", r"\1*1", text)  # or ml would take the first for the index
    text = re.sub(r"(pf\w+) (\{k\d\}), (.*)", r"\1 \3\2", text)
    text = re.sub(r"\[(-?\d+)\]", r"ds:[\1]", text)
    if not re.match(r"(evex )?(vcvt|vfpclass)", text):  # elsewhere the registers give the number of elements
        text = re.sub(r"ptr (.*)\{1to\d+\}", r"bcst \1", text)
    return re.sub(r", (\{[\w-]*sae\})(.*)", r"\2 \1", text)


def llvm_mc(bits: int, lines: list[str]) -> list[str]:
    """Each line's bytes, or nothing if llvm-mc does not accept it."""
    command = [str(LLVM / "bin/llvm-mc"), f"-triple={TRIPLES[bits]}", "-x86-asm-syntax=intel", "-show-encoding"]
    source = "".join(f"{line}\n.byte 0\n" for line in lines)
    output = subprocess.run(command, input=source, capture_output=True, text=True).stdout
    pieces = output.split(".byte")[:-1]
    return [" ".join(re.findall(r"0x(\w\w)[],]", "".join(re.findall("encoding:.*", piece)))) for piece in pieces]


def check(omasm: Path, bits: int, lines: list[str]) -> int:
    disassembler = Disassembler(bits)
    header = ".code\n" if bits == 64 else ".model flat\n.code\n"
    command = [str(omasm.resolve()), *(["-m64"] if bits == 64 else [])]
    lines = [line for line in lines if not UNLIKE_ML.search(line)]
    actuals = assemble(command, header, [to_masm(line) for line in lines])
    same = equivalent = wrong = 0
    for line, expected, actual in zip(lines, llvm_mc(bits, lines), actuals, strict=True):
        code = b"" if is_error(actual) else bytes.fromhex(actual)
        if actual == expected:
            same += 1
        elif code and disassembler.read(code) == (line.removeprefix("{evex} "), len(code)):
            equivalent += 1
        elif expected or code:
            wrong += 1
            print(f"{to_masm(line):70} llvm-mc: {expected}  omasm: {actual}")
    print(f"{bits}-bit: {same} forms the same, {equivalent} equivalent, {wrong} wrong")
    return wrong


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--omasm", type=Path, default=Path(__file__).parents[2] / "build/bin/omasm")
    parser.add_argument("--opcodes", type=int, default=256, help="how many of the 256 opcode bytes to try")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    rng = random.Random(options.seed)
    opcodes = rng.sample(range(256), options.opcodes)
    return int(sum(check(options.omasm, bits, find_forms(rng, bits, opcodes)) for bits in TRIPLES) > 0)


if __name__ == "__main__":
    sys.exit(main())
