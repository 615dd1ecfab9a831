#!/usr/bin/env python3
"""Assembles many one-line statements at once, and tells what became of each.

    tools/difftest/linewise.py FILE ASSEMBLER [OPTION...]

prints the bytes or the error of each statement between the file's .code and its end. The first byte
of a relocated field is inverted.
"""

import re
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "test/harness"))
import omfdump  # noqa: E402

MARKER = b"\xa5#|#|\x5a"
AMD64 = b"\x64\x86"
REL32 = 4
MANY_ERRORS = 30  # after which an assembler may have given up, as one line can have several


def omf_code(image: bytes) -> bytes:
    segment = next(segment for segment in omfdump.Object(image).segments if segment.name == "_TEXT")
    code = bytearray(segment.data.get(offset, 0) for offset in range(segment.size))
    for offset, fixup in segment.fixups.items():
        width = omfdump.LOCATIONS[fixup.location][1]
        addend = int.from_bytes(code[offset : offset + width], "little") + fixup.displacement
        code[offset : offset + width] = (addend % 256**width).to_bytes(width, "little")
        code[offset] ^= 0xFF
    return bytes(code)


def code_of(image: bytes) -> bytes:
    """The code section of an object, with each relocated field's first byte inverted."""
    if image[0] == omfdump.THEADR:
        return omf_code(image)
    for header in range(20, 20 + 40 * struct.unpack_from("<H", image, 2)[0], 40):
        if image[header:].startswith(b".text"):
            size, start, relocations, _, count = struct.unpack_from("<IIIIH", image, header + 16)
            code = bytearray(image[start : start + size])
            for i in range(count):
                offset, _, kind = struct.unpack_from("<IIH", image, relocations + 10 * i)
                if image.startswith(AMD64) and REL32 < kind <= REL32 + 5:  # the kind counts the bytes after the field
                    struct.pack_into("<i", code, offset, struct.unpack_from("<i", code, offset)[0] - (kind - REL32))
                code[offset] ^= 0xFF
            return bytes(code)
    return b""


def run_once(command: list[str], header: str, lines: list[str]) -> tuple[dict[int, str], bool]:
    """By line, either the bytes of all or the errors of some; and whether it was the bytes."""
    marker = "db " + ",".join(map(str, MARKER))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "t.asm").write_text(header + "".join(f"{line}\n{marker}\n" for line in lines) + "end\n")
        run = subprocess.run([*command, "-nologo", "-c", "-Fot.obj", "t.asm"], cwd=folder, capture_output=True)
        if run.returncode == 0:
            pieces = code_of(Path(folder, "t.obj").read_bytes()).split(MARKER)[:-1]
            return {i: code.hex(" ") for i, code in enumerate(pieces)}, True

    errors: dict[int, str] = {}
    for number, error in re.findall(r"\((\d+)\) ?: error (A2\d+)", run.stdout.decode("latin-1")):
        errors.setdefault((int(number) - header.count("\n") - 1) // 2, error)
    return {i: error for i, error in errors.items() if 0 <= i < len(lines)}, False


def assemble(command: list[str], header: str, lines: list[str], batch: int = 2000) -> list[str]:
    """For each line, its bytes in hexadecimal or the number of its first error.

    An assembler gives up after 100 errors, so each run starts after the last error of the one
    before. The lines that it passed over are assembled together afterwards.
    """
    results: dict[int, str] = {}
    start, size = 0, batch
    while start < len(lines):
        part = lines[start : start + size]
        found, succeeded = run_once(command, header, part)
        if not found and len(part) > 1:  # a crash or a fatal error, which names no line
            size = len(part) // 2
            continue
        found = found or {0: "failed"}
        results |= {start + i: result for i, result in found.items()}
        done = max(found) + 1 if len(found) > MANY_ERRORS else len(part)
        start += done
        size = batch if succeeded else min(batch, 2 * done)
    rest = [line for i, line in enumerate(lines) if i not in results]
    later = iter(assemble(command, header, rest, batch) if rest else [])
    return [results[i] if i in results else next(later) for i in range(len(lines))]


def is_error(result: str) -> bool:
    return result.startswith("A2") or result == "failed"


if __name__ == "__main__":
    before, _, body = Path(sys.argv[1]).read_text().partition(".code\n")
    statements = [line for line in re.sub(";.*", "", body).splitlines() if line.strip() not in ("", "end")]
    print(*assemble(sys.argv[2:], before + ".code\n", statements), sep="\n")
