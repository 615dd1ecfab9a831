"""Measure omasm against other assemblers and against its targets. Prints Markdown tables."""

from __future__ import annotations

import argparse
import math
import os
import re
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

import chart
from conform import command
from race import Track
from suite import GROUPS, Figure, Suite, row

BUILD = Path(__file__).resolve().parents[2] / "build"


def program(text: str) -> list[str]:
    name, *arguments = command(text)
    if not (path := shutil.which(name)):
        raise argparse.ArgumentTypeError(f"cannot run {name}")
    return [os.path.abspath(path), *arguments]


def sdk_folder(text: str) -> Path:
    if not Path(text, "include/windows.inc").is_file():
        raise argparse.ArgumentTypeError(f"{text} has no include/windows.inc")
    return Path(text).absolute()


def real_file(text: str) -> tuple[Path, list[str]]:
    path, *flags = shlex.split(text) or [""]
    if not Path(path).is_file():
        raise argparse.ArgumentTypeError(f"no such file: {path}")
    return Path(path).absolute(), flags


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("tools/bench", description=__doc__)
    parser.add_argument("peers", type=program, nargs="+", metavar="PEER", help="a command, such as 'wine ml.exe'")
    parser.add_argument("--omasm", type=program, default=f"'{BUILD}/bin/omasm'", help="default: build/bin/omasm")
    parser.add_argument("--sdk", type=sdk_folder, help="the MASM32 SDK's folder")
    parser.add_argument(
        "--file",
        type=real_file,
        action="append",
        default=[],
        metavar="'SOURCE FLAG...'",
        help="a source for the group 'files', assembled in its own folder, with -m64 if it is 64-bit; repeatable",
    )
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=list(GROUPS), help="default: all")
    parser.add_argument("--chart", type=Path, default=BUILD / "performance.svg", help="default: build/performance.svg")
    parser.add_argument("--seed", type=int, default=1, help="default: 1")
    parser.add_argument("--runs", type=int, default=5, help="timed runs, more if they are quick; default: 5")
    parser.add_argument("--cap", type=float, default=20, help="seconds that one run may take; default: 20")
    options = parser.parse_args()
    if min(options.runs, options.cap) <= 0:
        parser.error("--runs and --cap must be above 0")
    if options.only == ["files"] and not options.file:
        parser.error("the group 'files' needs --file")
    return options


def heading(*names: str) -> None:
    print()
    row(*names)
    row("---", *["---:"] * (len(names) - 1))


def report(figures: list[Figure]) -> None:
    heading("Measure", "Ratio", "Target", "Met")
    for figure in figures:
        target = f"≥ {figure.least:.2g}" if figure.least else f"≤ {figure.most:g}" if figure.most < math.inf else ""
        value = "no result" if math.isnan(figure.value) else f"{figure.value:.2f}"
        row(figure.name, value, target, "**no**" if not figure.met() else "yes" if target else "")


def main() -> int:
    options = parse_options()
    processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()) or ["unknown processor"]
    print(f"{processor[0]}, {len(os.sched_getaffinity(0))} cores, seed {options.seed}")
    peers = {" ".join(Path(word).name for word in line): line for line in options.peers}
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as outputs:
        track = Track(Path(outputs), options.runs, options.cap)
        suite = Suite(options.omasm, peers, options.sdk, options.file, options.seed, Path(folder), track)
        for line in options.peers:
            if Path(line[0]).name.startswith("wine"):
                track.discount_startup(suite.folder, line + suite.arguments(suite.write("empty", "END\n")))
        heading("Least ms / peak MB", "omasm", *peers)
        for name in options.only:
            GROUPS[name](suite)
    report(suite.figures)
    if suite.bars:
        options.chart.write_text(chart.draw(suite.bars), encoding="utf-8")
    return 0 if all(figure.met() for figure in suite.figures) else 1


if __name__ == "__main__":
    sys.exit(main())
