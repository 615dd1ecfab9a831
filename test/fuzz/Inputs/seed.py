"""Writes FOLDER/seeds and FOLDER/words.dict for omasm-fuzz, from the sources under ROOT.

    seed.py ROOT FOLDER
"""

import re
import sys
from pathlib import Path

# The bits of an input's first byte, as Fuzz.cpp reads them.
X64, MASM51, PREPROCESS, DEBUG, LISTING, EVERYTHING = 1, 2, 4, 8, 16, 32
MODES = (0, DEBUG | LISTING, PREPROCESS, MASM51 | LISTING | EVERYTHING, DEBUG)
OMF, EXE, COM, BINARY = 96, 96 | 4, 96 | 128, 96 | 132  # in which DEBUG also makes a listing
SEGMENTED = (OMF, OMF | MASM51, OMF | DEBUG, EXE, EXE | MASM51 | DEBUG, COM, BINARY, 0)
NUMBERS = "-1 127 128 255 256 65535 65536 7FFFFFFFh 80000000h 0FFFFFFFFh 8000000000000000h 1.5e38".split()

root, folder = map(Path, sys.argv[1:])
(folder / "seeds").mkdir(parents=True, exist_ok=True)
sources = []
for path in sorted([*root.glob("test/**/*"), *root.glob("samples/**/*")]):
    if path.suffix in (".asm", ".test") and "limits" not in path.parts:
        text = path.read_bytes()
        # An input is one file, so the helper that the tests of objects include goes into it.
        check = (root / "test/objects/Inputs/check.inc").read_bytes()
        text = re.sub(rb"(?mi)^include \S*check\.inc", lambda _: check, text)
        parts = re.split(rb"(?m)^;--- .*\n", text)[path.suffix == ".test":]
        sources += [re.sub(rb"(?m)^\s*;.*\n", b"", part) for part in parts]

for number, source in enumerate(sources):
    machine = X64 if re.search(rb"\br(ax|cx|sp|bp|8)\b", source) else 0
    modes = MODES if machine or re.search(rb"(?i)\.model\s+flat", source) else SEGMENTED
    (folder / "seeds" / str(number)).write_bytes(bytes([machine | modes[number % len(modes)]]) + source)

tables = "".join((root / "lib" / name).read_text() for name in ("Basic/Keywords.def", "Objects/DirectiveTable.cpp"))
words = {*re.findall(r'"([.$@]?\w+\??)"', tables), *NUMBERS}
(folder / "words.dict").write_text("".join(f'" {word} "\n"\\x0a{word} "\n' for word in sorted(words)))
