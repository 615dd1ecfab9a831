"""Sources for the measurements that the kinds of workloads.py do not cover."""

from __future__ import annotations

import re
from pathlib import Path

from workloads import ALU, PROLOGUE, R32, Dice, generate

SDK_PROGRAM = """
.486
.model flat, stdcall
option casemap:none
include windows.inc
include kernel32.inc
include user32.inc
include macros.asm
.code
start:
    fn MessageBox, 0, "Hello, world", "Hello", MB_OK
    .if eax == IDOK
        invoke ExitProcess, 0
    .endif
    invoke ExitProcess, 1
end start
"""


def objects(classes: int, calls: int, seed: int) -> str:
    """Hierarchies five deep, with virtual methods and overrides, and METHOD calls spread over them."""
    d = Dice(f"objects {seed}")
    declarations, code = ["option casemap:none", "include Objects.inc"], [".code"]
    methods: dict[str, list[str]] = {}
    name = ""
    for index in range(classes):
        base, name = name if index % 5 else "", d.name()
        own, overridden = d.names(2, 4), d.sample(methods[base], 1) if base else []
        methods[name] = [*methods.get(base, []), *own]
        declarations += [
            f"CLASS {name} INHERITS {base}" if base else f"CLASS {name}",
            *(f"    {d.one('CMETHOD VMETHOD')} {method}, amount:DWORD" for method in own),
            *(f"    OVERRIDE {method}" for method in overridden),
            *(f"    {field} dd {d.number()}" for field in d.names(1, 4)),
            f"{name} ENDS",
        ]
        for method in own + overridden:
            procedure = f"{name}_{method}"
            code += [f"{procedure} PROC lpTHIS:DWORD, amount:DWORD", "    mov eax, amount", "    ret"]
            code.append(f"{procedure} ENDP")
    for name, known in methods.items():
        user = d.name()
        code += [f"{user} PROC USES ebx", "    LOCAL instance:DWORD", f"    mov instance, $NEW({name})"]
        for _ in range(calls // classes):
            code.append(f"    METHOD instance, {name}, {d.choice(known)}, {d.choice((d.number(), 'ebx', 'eax'))}")
        code += ["    DESTROY instance", "    ret", f"{user} ENDP"]
    return "\n".join([*PROLOGUE, *declarations, *code, "END", ""])


def misspelt(errors: int, seed: int) -> str:
    """The `headers` workload, then code that gets some of its constants' names wrong."""
    d = Dice(f"misspelt {seed}")
    headers = generate("headers", 1, seed).removesuffix("END\n")
    names = d.sample(re.findall(r"^(\w+) +EQU", headers, re.MULTILINE), errors)
    uses = [f"    {d.choice(ALU)} {d.choice(R32)}, {name[0]}X{name[1:]}" for name in names]
    return "\n".join([headers, ".code", *uses, "END", ""])


def externals(count: int, seed: int) -> str:
    """Externals, each with an alias and a call."""
    d = Dice(f"externals {seed}")
    lines = [*PROLOGUE, ".code"]
    for _ in range(count):
        name, alias = d.name(), d.name()
        lines += [f"EXTERN {name}:PROC", f"ALIAS <{alias}> = <{name}>", f"    call {name}"]
    return "\n".join([*lines, "END", ""])


def long_text(items: int) -> str:
    """A list that CATSTR builds in one text, and SUBSTR takes apart."""
    building = ["list TEXTEQU <>", f"REPT {items}", "    list CATSTR list, <1234,>", "ENDM"]
    taking = [f"REPT {items - 1}", "    item SUBSTR list, 1, 4", "    list SUBSTR list, 6", "    dd item", "ENDM"]
    return "\n".join([*PROLOGUE, ".data", *building, *taking, "END", ""])


def write_includes(folder: Path, used: int, unused: int, seed: int) -> list[str]:
    """Fill `folder` with small include files. Return the names of `used` of them."""
    d = Dice(f"includes {seed}")
    folder.mkdir()
    names = [f"{d.name()}.inc" for _ in range(used + unused)]
    for name in names:
        (folder / name).write_text("".join(f"{d.constant()} EQU {d.number()}\n" for _ in d.times(3, 12)))
    return names[:used]


def including(names: list[str]) -> str:
    return "\n".join([*PROLOGUE, *(f"include {name}" for name in names), "END", ""])


def port_sdk(sdk: Path, copy: Path) -> list[Path]:
    """Copy the MASM32 SDK's text with Unix paths in lower case, which the peers need. Return its sources."""

    def port(line: re.Match[bytes]) -> bytes:
        name = line[2].lower().replace(b"\\", b"/")
        return line[1] + re.sub(rb"^(\w:)?/masm32", lambda _: bytes(copy), name)

    for path in sdk.rglob("*"):
        if path.suffix.lower() in (".asm", ".inc"):
            target = copy / str(path.relative_to(sdk)).lower()
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(re.sub(rb"(?im)^([ \t]*include[ \t]+)(\S+)", port, path.read_bytes()))
    return sorted(copy.rglob("*.asm"))
