"""Writes a text file again in each of the ways that editors save one.

    resave.py FILE FOLDER
"""

import re
import sys
from itertools import cycle
from pathlib import Path

text = Path(sys.argv[1]).read_text()
crlf = text.replace("\n", "\r\n")
ends = cycle(("\r\n", "\n", "\n"))
forms = {
    "lf": text.encode(),
    "crlf": crlf.encode(),
    "mixed-line-ends": re.sub("\n", lambda _: next(ends), text).encode(),
    "no-final-newline": crlf.rstrip().encode(),
    "ctrl-z": (crlf.rstrip() + "\x1a").encode(),
    "ctrl-z-inside": crlf.replace("\r\n", "\r\n\x1a", 1).encode(),
    "nul-padding": (crlf + "\0" * 100).encode(),
    "utf8-bom": ("\ufeff" + crlf).encode(),
    "joined-with-boms": ("\ufeff\ufeff" + crlf.replace("\n", "\n\ufeff")).encode(),
    "utf16le": ("\ufeff" + crlf).encode("utf-16-le"),
    "utf16be": ("\ufeff" + crlf).encode("utf-16-be"),
    "form-feeds": crlf.replace("\r\n", "\r\n\f").encode(),
    "tabs": re.sub(r'("(?:\\"|[^"])*")| +', lambda gap: gap[1] or "\t", crlf).encode(),
    "no-break-spaces": crlf.replace("    ", "\xa0 \xa0 ").encode(),
    "cp1252-no-break-spaces": crlf.replace("    ", "\xa0 \xa0\xa0").encode("cp1252"),
    "utf8-comments": crlf.replace("; ", "; Größe, сумма, 合計… ").encode(),
    "cp1252-comments": crlf.replace("; ", "; Größe, “déjà”, ÿ… ").encode("cp1252"),
    # Large files are mapped, and must be safe to read past whether or not they fill a page.
    "whole-pages": text.rstrip().encode().rjust(1 << 16),
    "part-of-a-page": text.rstrip().encode().rjust((1 << 16) + 1),
}
folder = Path(sys.argv[2])
folder.mkdir()
for name, content in forms.items():
    (folder / name).write_bytes(content)
