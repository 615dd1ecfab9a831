#!/usr/bin/env python3
"""Compares omasm with ml or ml64 on every instruction form, with random operands, right and wrong.

    tools/difftest/instructions.py --reference "wine ml64.exe" --bits 64 general vector sizes
    tools/difftest/instructions.py --reference "wine ml614.exe" --bits 16 --processor .8086 general

    general  the forms of families.py
    vector   the forms that LLVM's disassembler knows, with masks, broadcasts and rounding
    sizes    each of those, with every size of its memory and of its general registers

Prints each line on which the two differ, by kind of difference. A 32-bit line that ml 6.14 accepts
stays accepted, so with --older those are counted apart. 16-bit code is compared in OMF; only ml 6.14
knows the processors before the 386.
"""

import argparse
import json
import random
import re
import shlex
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import families
import mcforms
from linewise import assemble, is_error
from operands import TYPES, Operands

Form = tuple[str, list[str]]

EXTENSIONS = ".686p\n.mmx\n.k3d\n.xmm"
MODEL = EXTENSIONS + "\n.model flat\nassume fs:nothing, gs:nothing\n"
VARIABLES = "extern v8:byte, v16:word, v32:dword, v48:fword, v64:qword, v80:tbyte\n"
VECTORS = "extern v128:xmmword, v256:ymmword, v512:zmmword\n"
HEADER = MODEL + VARIABLES + ".code\n"  # which ml 6.14 accepts too
MISTAKES = "r8 r16 r32 r64 m m8 m16 m32 m64 i seg".split()
VECTOR_MISTAKES = "r32 r64 m m32 m128 i mm xmm ymm zmm k b32 b64 xmm{k} zmm{z} zmm{er} xmm{sae}".split()
PREFIXES = "lock rep repe repnz bnd xacquire xrelease".split() + ["xacquire lock", "lock xrelease"]
ENCODINGS = ["vex", "vex2", "vex3", "evex"]
# The lines on which Microsoft's code is wrong, as docs/compatibility.md lists them.
MISENCODED = re.compile(
    r"\b(vp(expand|compress).|vcvtps2phx|vmov[hl]p.|vps(ll|rl|ra)[wdq] [yz]mm|tile(load|store)\w+|lwp(ins|val)"
    r"|vcvtusi2sh|vsm4\w+|vfpclassp.|enqcmds?|movdir64b|cmp\w+xadd (dword|real4).*\br(..|\d+)\b"
    r"|(cmp|in|lod|mov|out|sca|sto)s .*(qword|v64))"
)
BITS_OF_TYPE = {name: bits for bits, name in TYPES.items()}


def kind_of(text: str) -> str:
    """Of an operand as LLVM prints it."""
    bare = text.partition("{")[0].strip()
    marks = {"{k": "{k}", "{z}": "{z}", "{sae": "{sae}", "-sae": "{er}"}
    modifiers = "".join(modifier for mark, modifier in marks.items() if mark in text)
    if index := re.search(r"\[.*([xyz]mm)", bare):
        return "v" + index[1] + modifiers
    if "[" in bare:
        return ("b" if "{1to" in text else "m") + BITS_OF_TYPE.get(bare.split()[0], "") + modifiers
    if re.fullmatch(r"-?\d+", bare):
        return "1" + modifiers
    for size, pattern in enumerate(mcforms.GENERAL_REGISTERS):
        if re.fullmatch(pattern, bare):
            return f"r{8 << size}{modifiers}"
    return bare.rstrip("0123456789") + modifiers


def forms_of_llvm(texts: list[str]) -> list[Form]:
    forms = set()
    for text in texts:
        text = re.sub(r"^\{e?vex\} ", "", text)
        text = re.sub(r"(pf\w+) (\{k\d\}), (.*)", r"\1 \3\2", text)
        mnemonic, _, operands = re.sub(r", (\{[\w-]*sae\})(.*)", r"\2\1", text).partition(" ")
        forms.add((mnemonic, tuple(kind_of(operand) for operand in operands.split(", ") if operand)))
    for mnemonic, kinds in list(forms):
        if (named := re.fullmatch(r"(v?cmp)([ps][sd])", mnemonic)) and len(kinds) > 2:
            last = kinds[-2] + kinds[-1].removeprefix("1")
            forms |= {(named[1] + name + named[2], (*kinds[:-2], last)) for name in ("lt", "neq")}
    return [(mnemonic, list(kinds)) for mnemonic, kinds in sorted(forms)]


def instruction(operands: Operands, form: Form, mistakes: list[str], prefixes: list[str], rate: float) -> str:
    rng = operands.rng
    mnemonic, kinds = form
    prefix = ""
    if operands.chance(rate):
        place = rng.randrange(len(kinds) + 1)
        mistake = [rng.choice(list(filter(operands.exists, mistakes)))] if operands.chance(0.9) else []
        kinds = kinds[:place] + mistake + kinds[place + 1 :]
    elif operands.chance(0.06) and not mnemonic.startswith("f"):  # ml drops a prefix that comes before WAIT
        prefix = rng.choice(prefixes)
    return f"{prefix} {mnemonic} {', '.join(map(operands.make, kinds))}".strip()


def header_of(options: argparse.Namespace, has_vectors: bool) -> str:
    model = {16: f".model small\n{options.processor or EXTENSIONS}\n", 32: MODEL, 64: ""}[options.bits]
    return model + VARIABLES + VECTORS * has_vectors + ".code\n"


def generate(rng: random.Random) -> list[str]:
    """Lines to follow HEADER. Some are wrong."""
    operands = Operands(rng, 32)
    forms = [form for form in families.FORMS if all(map(operands.exists, form[1]))]
    return [instruction(operands, rng.choice(forms), MISTAKES, PREFIXES, 0.2) for _ in range(20)]


def with_every_size(forms: list[Form], bits: int) -> Iterator[str]:
    """The first operand has a mask only where it must, and registers are always the same."""
    pointer = {16: "bx", 32: "ebx", 64: "rbx"}[bits]
    for mnemonic, kinds in forms:
        if any("{" in kind for kind in kinds) and not re.search("gather|scatter", mnemonic):
            continue
        names = {"r8": "cl", "r16": "cx", "r32": "ecx", "r64": "rcx", "1": "1", "m": f"[{pointer}]"}
        texts = [names.get(kind) or re.sub(r"^\w+", rf"\g<0>{i + 1}", kind) for i, kind in enumerate(kinds)]
        for i, kind in enumerate(kinds):
            if re.fullmatch(r"r\d+", kind):
                for name in ["dl", "dx", "edx", "rdx"][: 3 + (bits == 64)]:
                    others = [f"{TYPES[k[1:]]} ptr [{pointer}]" if re.fullmatch(r"m\d+", k) else t
                              for k, t in zip(kinds, texts)]
                    yield f"{mnemonic} {', '.join([*others[:i], name, *others[i + 1 :]])}"
        for i, kind in enumerate(kinds):
            if memory := re.fullmatch(r"(?:m\d*|(b)\d+|v(.mm))(\{k\})?", kind):
                address = f"[{pointer}+{memory[2]}7]" if memory[2] else f"[{pointer}]"
                sizes = [f"{name} bcst " for name in ("word", "dword", "qword")] if memory[1] else [
                    "", *(f"{name} ptr " for name in [*TYPES.values(), "mmword", "oword", "real4", "real8"])]
                for size in sizes:
                    texts[i] = size + address + (memory[3] or "")
                    yield f"{mnemonic} {', '.join(texts)}".replace("{k}", "{k1}")


class Cache:
    """Keeps what is slow to find out between runs, if it is given a folder."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder

    def load(self, name: str) -> dict[str, str]:
        if not self.folder or not (self.folder / name).exists():
            return {}
        return dict(json.loads((self.folder / name).read_text()))

    def save(self, name: str, values: dict[str, str]) -> None:
        if self.folder:
            (self.folder / name).write_text(json.dumps(values))

    def results(self, name: str, command: list[str], header: str, lines: list[str]) -> list[str]:
        name += f"-{zlib.crc32(repr((command, header)).encode()):08x}"
        known = self.load(name)
        if new := [line for line in lines if line not in known]:
            known |= zip(new, assemble(command, header, new))
            self.save(name, known)
        return [known[line] for line in lines]

    def llvm_forms(self) -> list[Form]:
        texts = self.load("forms") or dict.fromkeys(mcforms.find_forms(random.Random(1), 64, list(range(256))), "")
        self.save("forms", texts)
        return forms_of_llvm(list(texts))


def make_lines(suite: str, options: argparse.Namespace, cache: Cache, header: str) -> list[str]:
    """Of the mnemonics that the reference reserves."""
    operands = Operands(random.Random(options.seed), options.bits)
    forms = families.FORMS if suite == "general" else cache.llvm_forms()
    forms = [form for form in forms if all(map(operands.exists, form[1])) and re.match(options.only, form[0])]
    labels = sorted({f"{mnemonic}:" for mnemonic, _ in forms})
    reserved = dict(zip(labels, cache.results("ml", options.reference, header, labels)))
    forms = [form for form in forms if reserved[f"{form[0]}:"]]
    if suite == "sizes":
        return list(dict.fromkeys(with_every_size(forms, options.bits)))
    mistakes, prefixes = (MISTAKES, PREFIXES) if suite == "general" else (VECTOR_MISTAKES, ENCODINGS)
    return [instruction(operands, form, mistakes, prefixes, options.mistakes) for form in forms * options.rounds]


def kind_of_difference(line: str, expected: str, actual: str, older: str, disassembler: mcforms.Disassembler) -> str:
    if is_error(expected) and is_error(actual):
        return "another error"
    if is_error(expected):
        return "accepted by omasm alone" if is_error(older) else "accepted by ml 6.14 too"
    if MISENCODED.search(line):
        return "misencoded by ml"
    if is_error(actual):
        return "refused by omasm alone"
    texts = {disassembler.read(bytes.fromhex(code))[0] for code in (expected, actual)}
    return "other bytes" if len(texts) == 1 else "another instruction"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("suites", nargs="+", choices=["general", "vector", "sizes"])
    parser.add_argument("--omasm", type=Path, default=Path(__file__).parents[2] / "build/bin/omasm")
    parser.add_argument("--reference", type=shlex.split, required=True, help="the command that runs ml or ml64")
    parser.add_argument("--older", type=shlex.split, help="the command that runs ml 6.14")
    parser.add_argument("--bits", type=int, choices=[16, 32, 64], default=32)
    parser.add_argument("--processor", help="for 16-bit code, a directive such as .286; default: the latest")
    parser.add_argument("--only", default="", help="a regular expression for the mnemonics to try")
    parser.add_argument("--rounds", type=int, default=1, help="how many times to try each form")
    parser.add_argument("--mistakes", type=float, default=0.2, help="the share of lines that get a wrong operand")
    parser.add_argument("--cache", type=Path, help="a folder in which to keep the references' results")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    cache = Cache(options.cache)
    header = header_of(options, has_vectors=not options.processor)
    if options.bits == 16:
        options.reference.append("-omf")
    lines = [line for suite in options.suites for line in make_lines(suite, options, cache, header)]
    expectations = cache.results("ml", options.reference, header, lines)
    target = {16: "-omf", 32: "-m32", 64: "-m64"}[options.bits]
    actuals = assemble([str(options.omasm.resolve()), target], header, lines)
    unequal = [case for case in zip(lines, expectations, actuals) if case[1] != case[2]]
    lenient = [line for line, expected, actual in unequal if is_error(expected) and not is_error(actual)]
    older = {}
    if options.older:
        older = dict(zip(lenient, cache.results("older", options.older, header_of(options, False), lenient)))

    disassembler = mcforms.Disassembler(options.bits)
    differences = defaultdict(list)
    for line, expected, actual in unequal:
        kind = kind_of_difference(line, expected, actual, older.get(line, "failed"), disassembler)
        differences[kind].append(f"{line:56} ml: {expected}  omasm: {actual}")
    for kind, cases in differences.items():
        print(f"{kind}: {len(cases)}", *sorted(set(cases)), sep="\n  ")
    accepted = sum(not is_error(expected) for expected in expectations)
    print(f"{len(lines)} lines, of which ml accepts {accepted}; {len(unequal)} differ")
    return int(bool(differences.keys() - {"accepted by ml 6.14 too", "misencoded by ml"}))


if __name__ == "__main__":
    sys.exit(main())
