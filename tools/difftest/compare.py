#!/usr/bin/env python3
"""Compares omasm with ml 14 or ml64 on random snippets of everything but the instruction set.

    tools/difftest/compare.py --reference "wine ml.exe" --count 1000
    tools/difftest/compare.py --reference "wine ml64.exe" --machine x64
    tools/difftest/compare.py --reference "wine ml.exe" --machine dos --opening ".model large, pascal" .386

Prints each snippet for which the object, or the number of the first error, differs. omasm also
accepts what ml 6.14 does, so --older names a command whose acceptance excuses omasm's.
"""

import argparse
import importlib
import pkgutil
import re
import shlex
import struct
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import snippets as makers
from snippets import KINDS, OPENINGS, POSTLUDE, PRELUDE, Dice

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "test/harness"))
import coffdump  # noqa: E402
import omfdump  # noqa: E402

BATCH = 30
TIME_LIMIT_S = 10


@dataclass
class Assembler:
    command: list[str]
    prelude: str


def describe(image: bytes) -> str:
    return omfdump.describe(image) if image[0] == omfdump.THEADR else coffdump.describe(image)


def assemble(assembler: Assembler, snippets: list[str]) -> str | dict[int, str]:
    """The object; or the first error of each snippet that has one, by its index."""
    owners = [0] * assembler.prelude.count("\n") + [i for i, text in enumerate(snippets) for _ in text.split("\n")]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "t.asm").write_text(assembler.prelude + "\n".join([*snippets, POSTLUDE]))
        words = [*assembler.command, "-nologo", "-c", "t.asm"]
        try:
            run = subprocess.run(words, cwd=folder, capture_output=True, timeout=TIME_LIMIT_S)
        except subprocess.TimeoutExpired:
            return {0: "hang"}
        if run.returncode == 0:
            try:
                return describe(Path(folder, "t.obj").read_bytes())
            except (LookupError, ValueError, struct.error):
                return {0: "corrupt object"}
    errors: dict[int, str] = {}
    for line, error in re.findall(r"\((\d+)\) ?: (?:fatal )?error (A\d+)", run.stdout.decode("latin-1")):
        errors.setdefault(owners[min(int(line), len(owners)) - 1], error)
    return errors or {0: "crash"}


def compare(assemblers: list[Assembler], snippets: list[str]) -> Iterator[tuple[str, str, str]]:
    """Yields a verdict, the snippet and the two results, for each snippet."""
    theirs, ours = (assemble(assembler, snippets) for assembler in assemblers)
    if theirs == ours and isinstance(ours, str):
        yield from (("identical", snippet, "") for snippet in snippets)
    elif len(snippets) == 1:
        yield judge(theirs, ours, snippets[0])
    else:
        errors = [result if isinstance(result, dict) else {} for result in (theirs, ours)]
        agreed = {i for i, error in errors[0].items() if errors[1].get(i) == error}
        yield from (("same error", snippets[i], "") for i in agreed)
        suspects = (errors[0].keys() | errors[1].keys()) - agreed
        rest = [snippet for i, snippet in enumerate(snippets) if i not in agreed | suspects]
        parts = [rest] if agreed or suspects else [rest[: len(rest) // 2], rest[len(rest) // 2 :]]
        for part in filter(None, [*([snippets[i]] for i in suspects), *parts]):
            yield from compare(assemblers, part)


def judge(theirs: str | dict[int, str], ours: str | dict[int, str], snippet: str) -> tuple[str, str, str]:
    if isinstance(theirs, dict) and isinstance(ours, dict):
        return "same error" if theirs == ours else "other error", snippet, f"ml {theirs[0]}, omasm {ours[0]}"
    if isinstance(theirs, dict):
        return "accepted", snippet, f"ml {theirs[0]}"
    if isinstance(ours, dict):
        return "refused", snippet, f"omasm {ours[0]}"
    return "different", snippet, f"ml {only_in(theirs, ours)}, omasm {only_in(ours, theirs)}"


def only_in(dump: str, other: str) -> list[str]:
    return [" ".join(line.split()) for line in dump.splitlines() if line not in other.splitlines()][:2]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--reference", type=shlex.split, required=True, help="a command that runs ml")
    parser.add_argument("--omasm", type=Path, default=ROOT / "build/bin/omasm")
    parser.add_argument("--older", type=shlex.split, help="a command that runs ml 6.14, with -coff for x86")
    parser.add_argument("--machine", choices=OPENINGS, default="x86", help="dos is 16-bit code in OMF")
    parser.add_argument("--opening", nargs="+", help="the first lines, in place of the machine's processor and model")
    parser.add_argument("--flags", type=shlex.split, default=[], help="options for both, as in --flags=-Gy")
    parser.add_argument("--kinds", nargs="+", help="the makers to use; default: all")
    parser.add_argument("--count", type=int, default=300, help="snippets of each kind")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    for module in pkgutil.iter_modules(makers.__path__):
        importlib.import_module(f"snippets.{module.name}")
    opening = "\n".join([*options.opening, ""]) if options.opening else OPENINGS[options.machine]
    prelude = opening + PRELUDE
    flags = options.flags + ["-omf"] * (options.machine == "dos")
    omasm = [str(options.omasm.resolve()), "-m64" if options.machine == "x64" else "-m32"]
    assemblers = [Assembler(command + flags, prelude) for command in (options.reference, omasm)]

    totals: Counter[str] = Counter()
    for kind in options.kinds or KINDS[options.machine]:
        dice = Dice(f"{kind} {options.seed}")
        dice.machine = options.machine
        make = KINDS[options.machine][kind]
        snippets = [dice.adapted(make(dice)).replace("#", str(serial)) for serial in range(options.count)]
        for start in range(0, len(snippets), BATCH):
            for verdict, snippet, results in compare(assemblers, snippets[start : start + BATCH]):
                if verdict == "accepted" and options.older:
                    if isinstance(assemble(Assembler(options.older, prelude), [snippet]), str):
                        verdict = "as 6.14"
                totals[verdict] += 1
                if verdict not in ("identical", "same error", "as 6.14"):
                    print(f"{verdict}: {' | '.join(snippet.splitlines())}\n    {results}")
    print(", ".join(f"{count} {verdict}" for verdict, count in totals.most_common()))
    return 1 if totals["different"] or totals["refused"] else 0


if __name__ == "__main__":
    sys.exit(main())
