"""Run an instrumented omasm on typical work, and write the profile that guides the optimised build.

The work is the patterns in this folder, each repeated until it is large, and then the recorded cases
and the samples, since code that never runs here is compiled for size. None of it is what
tools/bench measures. Usage: train.py OMASM PROFILE
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
REPEATED = "; From here on it is repeated, with a number for each #.\n"
X86 = ["-m32", "-Cp", "-Zi", "-Flout.lst", "-EP", "-elf", "-Gy"]
X64 = ["-m64", "-m64 -Zi", "-m64 -Flout.lst", "-m64 -EP", "-elf64", "-elf64 -Zi"]

# The rounds of each pattern, and the options of each of its runs.
PATTERNS = {
    "declarations.asm": (3000, X86),
    "application.asm": (600, X86),
    "tables.asm": (1000, X86),
    "vectors.asm": (600, X64),
    "unrolled.asm": (60, X64),
    "text.asm": (150, X64),
    "choices.asm": (1000, ["-m64", "-elf64"]),
    "classes.asm": (150, ["-m32", "-Zi", "-EP"]),
    "calls.asm": (600, X64),
    "imports.asm": (3000, ["-m32", "-elf", "-omf"]),
    "dos.asm": (600, ["-omf", "-omf -Zd", "-omf -Flout.lst"]),
}
CASES = {"x86": "-m32", "x64": "-m64", "omf": "-omf"}


def repeated(pattern: Path, rounds: int) -> str:
    opening, body = pattern.read_text().split(REPEATED)
    return opening + "".join(body.replace("#", str(1 + 7 * n)) for n in range(rounds)) + "end\n"


def train(omasm: Path, folder: Path) -> None:
    environment = {**os.environ, "LLVM_PROFILE_FILE": str(folder / "%m.profraw"), "OMASM_SECOND_CORE": "always"}

    def assemble(source: Path, options: str) -> subprocess.CompletedProcess[bytes]:
        line = [str(omasm), "-c", "-Foout.obj", *options.split(), str(source)]
        return subprocess.run(line, cwd=folder, env=environment, capture_output=True, stdin=subprocess.DEVNULL)

    for name, (rounds, runs) in PATTERNS.items():
        source = folder / name
        source.write_text(repeated(HERE / name, rounds))
        for options in runs:
            run = assemble(source, options)
            if run.returncode != 0:
                sys.exit(f"{name} fails with {options}:\n{run.stdout.decode()[-2000:]}")
    for cases, options in CASES.items():
        for source in sorted(ROOT.glob(f"test/cases/{cases}/*.asm")):
            assemble(source, options)
    for source in sorted(ROOT.glob("samples/*/*.asm")):
        for options in ("-m32", "-m64", "-elf64"):
            assemble(source, options)


def main() -> None:
    omasm, profile = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        train(Path(omasm).absolute(), Path(folder))
        subprocess.run(["llvm-profdata-22", "merge", "-o", profile, *Path(folder).glob("*.profraw")], check=True)


if __name__ == "__main__":
    main()
