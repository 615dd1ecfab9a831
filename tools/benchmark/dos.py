#!/usr/bin/env python3
"""Print a large 16-bit source, to be assembled with /omf. A seed always gives the same one."""

from __future__ import annotations

import argparse
import sys

from workloads import ALU, CONDITIONS, Dice

LINES = 50_000
WORDS = "ax bx cx dx si di"


def procedure(d: Dice, name: str, variables: list[str], callees: list[str]) -> list[str]:
    labels = d.names(3, 12)

    def memory() -> str:
        return d.choice((d.choice(variables), f"[{d.one('bx si di bx+si bp+di')}+{d.number(7)}]", "first", "count"))

    statement = d.mix(
        (5, lambda: f"mov {d.one(WORDS)}, {memory()}"),
        (3, lambda: f"mov {memory()}, {d.one(WORDS)}"),
        (4, lambda: f"{d.choice(ALU)} {d.one(WORDS)}, {d.choice((d.one(WORDS), d.number(15)))}"),
        (2, lambda: f"{d.one('push pop inc dec')} {d.one(WORDS)}"),
        (2, lambda: f"j{d.choice(CONDITIONS)} {d.choice(labels)}"),
        (1, lambda: f"mov dx, {d.one('OFFSET SEG')} {d.choice(variables)}"),
        (1, lambda: f"INVOKE {d.choice(callees)}, {d.one(WORDS)}"),
        (1, lambda: d.choice(("int 21h", "rep movsw", "lodsb", "mov es:[di], al"))),
    )
    lines = [f"{name} PROC USES si di, first:WORD", "    LOCAL count:WORD"]
    for label in labels:
        lines += [f"{label}:", *(f"    {statement()}" for _ in d.times(3, 12))]
    return [*lines, "    ret", f"{name} ENDP"]


def generate(scale: int = 1, seed: int = 1) -> str:
    d = Dice(f"dos {seed}")
    variables, callees = d.names(400, 600), []
    lines = [".model medium, c", ".386", ".data", *(f"{name} dw {d.number(15)}" for name in variables)]
    while len(lines) < LINES * scale:
        lines.append(f".code {d.constant()}")
        for name in d.names(40, 80):  # which stays well below 64 KiB
            callees.append(name)
            lines += procedure(d, name, variables, callees)
    return "\n".join([*lines, "END", ""])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=int, default=1, help="default: 1")
    parser.add_argument("--seed", type=int, default=1, help="default: 1")
    options = parser.parse_args()
    sys.stdout.write(generate(options.scale, options.seed))
    return 0


if __name__ == "__main__":
    sys.exit(main())
