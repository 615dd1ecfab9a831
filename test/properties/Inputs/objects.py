"""Builds and runs random object programs of several modules, which check themselves against a model.

    objects.py TARGET SEED PROGRAMS ASSEMBLER [RUNNER...]

A program that fails stays in the current folder, and `objects.py TARGET ITS-SEED 1 ...` repeats it.
"""

from __future__ import annotations

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from random import Random

import classtext
from classtext import listed, parameters
from hierarchy import Hierarchy
from scenario import ARITIES, Register, Scenario

PARTS, STATEMENTS = 5, 20


@dataclass(frozen=True)
class Target:
    options: tuple[str, ...]
    opening: str
    closing: str  # of the first module
    exit: str  # the system's function
    pointer_data: str
    registers: tuple[Register, ...]


def registers(scratch: str, kept: str) -> tuple[Register, ...]:
    """Names are those of 16-bit registers, or r8 and up."""
    return tuple(
        Register(*((name, f"{name}d") if name[0] == "r" else (f"x{name}", f"e{name}")), name in kept.split())
        for name in f"{scratch} {kept}".split()
    )


TARGETS = {
    "x86": Target((), ".386\n.model flat, stdcall", "END main", "ExitProcess", "dd", registers("ax cx dx", "bx si di")),
    "x64": Target(("-m64",), "", "END main", "ExitProcess", "dq", registers("ax cx dx r8 r9 r10", "bx si di r12")),
    "linux": Target(("-elf64",), "", "END main", "exit", "dq", registers("ax cx dx si di r8 r11", "bx r12 r13")),
}

MACROS = """
expect MACRO actual, wanted
    cmp actual, wanted
    .IF !ZERO?
%       DPrint "&@FileCur"
        DPrintValD <%@Line>, "failed at line"
        INVOKE {exit}, 1
    .ENDIF
ENDM
fold MACRO
    imul ecx, trace, 31
    add ecx, eax
    mov trace, ecx
ENDM
"""

# Memory is never reused and never zero, so that a stale pointer or a missed default shows.
ALLOCATOR = """
.data
used PTR 0
arena BYTE 80000h DUP (0CCh)
.code
allocate PROC bytes:PTR
    inc live
    lea xax, arena
    add xax, used
    mov xcx, bytes
    add xcx, 15
    and xcx, -16
    add used, xcx
    scramble
    ret
allocate ENDP
release PROC memory:PTR
    dec live
    mov xax, memory
    mov DWORD PTR [xax], -1
    scramble
    ret
release ENDP
"""


def variables(scenario: Scenario, target: Target) -> list[tuple[str, str, str]]:
    """The name, type and value of each global."""
    places = [
        (place.name, f"PTR {place.declared.name}", "0") if place.is_pointer else (place.name, place.declared.name, "<>")
        for place in scenario.places
    ]
    return [
        *places,
        *((name, "DWORD", "0") for name in ("trace", "live", "outcome")),
        *((name, "PTR", "0") for name in ("stage", "stackTop", *(f"copy{each.wide}" for each in target.registers))),
        *((f"function{arity}", f"PTR Function{arity}", "0") for arity in ARITIES),
        ("numbers", "DWORD", listed(*scenario.numbers)),
    ]


def header(scenario: Scenario, target: Target) -> list[str]:
    lines = [target.opening, "option casemap:none", "DEBUGC EQU 1"]
    lines += [f"include {name}.inc" for name in ("Objects", "Closures", "Dmacros")]
    lines += [f"{target.exit} PROTO :DWORD", MACROS.format(exit=target.exit), "scramble MACRO"]
    lines += [*(f"    mov {each.dword}, -1" for each in target.registers[1:] if not each.is_kept), "ENDM"]
    lines += ["allocate PROTO :PTR", "release PROTO :PTR", "SET_ALLOCATOR allocate, release"]
    for arity in ARITIES:
        lines += [f"Function{arity} TYPEDEF PROTO {listed(*parameters(arity))}", f"blend{arity} PROTO Function{arity}"]
    for interface in scenario.hierarchy.interfaces:
        lines += classtext.declare_interface(interface)
    for kind in scenario.hierarchy.classes:
        lines += classtext.declare(kind)
    lines += [f"EXTERNDEF {name}:{kind}" for name, kind, _ in variables(scenario, target)]
    return lines + [f"part{index} PROTO" for index in range(PARTS)]


def blend(arity: int) -> list[str]:
    steps = [line for index in range(arity) for line in ("imul eax, 31", f"add eax, a{index}")]
    heading = f"blend{arity} PROC {listed(*parameters(arity))}"
    return [heading, f"mov eax, {arity}", *steps, "fold", "scramble", "ret", f"blend{arity} ENDP"]


def part(index: int, scenario: Scenario, target: Target) -> list[str]:
    saved = " ".join(each.wide for each in target.registers if each.is_kept)
    lines = [f"part{index} PROC USES {saved}", "LOCAL onStack:DWORD"]
    lines += [f"mov onStack, {scenario.numbers[0]}", "mov stackTop, xsp"]
    for _ in range(STATEMENTS):
        lines += scenario.statement()
    return [*lines, "ret", f"part{index} ENDP"]


def generate(seed: int, target: Target) -> dict[str, list[str]]:
    rng = Random(seed)
    hierarchy = Hierarchy(rng, rng.randint(1, 3))
    scenario = Scenario(rng, hierarchy, target.registers)
    modules = [["include shared.inc", ".code"] for _ in range(hierarchy.modules)]
    modules[0] += [".data", *map(" ".join, variables(scenario, target)), ALLOCATOR]
    # The order is random too, so that a call may come before the code that it needs.
    pieces = [(kind.module, classtext.define(kind, target.pointer_data)) for kind in hierarchy.classes]
    pieces += [(rng.randrange(len(modules)), blend(arity)) for arity in ARITIES]
    pieces += [(rng.randrange(len(modules)), part(index, scenario, target)) for index in range(PARTS)]
    for module, lines in rng.sample(pieces, len(pieces)):
        modules[module] += lines
    modules[0] += ["main PROC", *(f"INVOKE part{index}" for index in range(PARTS)), *scenario.ending()]
    modules[0] += ['DPrint "passed"', f"INVOKE {target.exit}, 0", "main ENDP", target.closing]
    files = {f"module{index}.asm": lines + ["END"] * bool(index) for index, lines in enumerate(modules)}
    return {**files, "shared.inc": header(scenario, target)}


def main(target_name: str, first: str, programs: str, assembler: str, *runner: str) -> None:
    target = TARGETS[target_name]
    for seed in range(int(first), int(first) + int(programs)):
        files = generate(seed, target)
        for name, lines in files.items():
            Path(name).write_text("\n".join([*lines, ""]))
        sources = [name for name in files if name.endswith(".asm")]
        build = [assembler, "/nologo", "/quiet", "/WX", *target.options, "/Feprogram.exe", *sources]
        if subprocess.run(build).returncode:
            sys.exit(f"seed {seed} does not build")
        run = subprocess.run([*runner, "./program.exe"], capture_output=True, text=True, timeout=60)
        if run.returncode or run.stdout.split() != ["passed"]:
            sys.exit(f"seed {seed} fails: {run.stdout}{run.stderr}")
    print(f"{int(programs) * PARTS * STATEMENTS} statements in {programs} programs are right")


if __name__ == "__main__":
    main(*sys.argv[1:])
