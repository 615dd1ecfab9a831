"""Edit long text macros at random, and compare them with Python's strings. Words of them become macros
meanwhile, which each later use must replace.

Usage: texts.py SEED EDITS OMASM...
"""

import random
import re
import subprocess
import sys
from pathlib import Path

from coffdump import Object

rng = random.Random(int(sys.argv[1]))
texts = {"one": "kk " * 200, "two": "mm," * 200}
macros = {}
lines = [".686", ".model flat", ".data", *(f"{name} textequ <{text}>" for name, text in texts.items())]
lines.append("Clearing macro\none textequ <k>\nexitm <m>\nendm")
wanted = b""


def used(name):
    return re.sub(r"[a-z]+", lambda word: macros.get(word[0], word[0]), texts[name])


def piece():
    return "".join(rng.choices("km ,", k=rng.randrange(40)))


for _ in range(int(sys.argv[2])):
    name, other = rng.choice(list(texts)), rng.choice(list(texts))
    kind = rng.randrange(200) if len(used(other)) > 20 else 0
    if kind < 100:
        before, after = rng.choice(["", piece()]), rng.choice(["", piece()])
        source = name if kind < 95 else other
        lines.append(f"{name} catstr <{before}>, {source}, <{after}>")
        texts[name] = before + used(source) + after
    elif kind < 160:
        start, length = rng.randrange(10), len(used(other)) - 10 - rng.randrange(10)
        target = other if kind < 155 else name
        lines.append(f"{target} substr {other}, {start + 1}, {length}")
        texts[target] = used(other)[start:start + length]
    elif kind < 198:
        lines += [f"found instr 9, {other}, <kmk>", f"whole sizestr {other}", "dd found, whole"]
        numbers = used(other).find("kmk", 8) + 1, len(used(other))
        wanted += b"".join(number.to_bytes(4, "little") for number in numbers)
    elif kind == 198:
        word = "".join(rng.choices("km", k=rng.randrange(5, 9)))
        lines.append(f"{word} textequ <--->")
        macros[word] = "---"
    else:
        lines.append("one catstr one, Clearing()")
        texts["one"] = used("one") + "m"

for name in texts:
    lines += [f"shown catstr <!'>, {name}, <!'>", "db shown"]
    wanted += used(name).encode()
Path("texts.asm").write_text("\n".join([*lines, "end", ""]))
subprocess.run([*sys.argv[3:], "-nologo", "-c", "texts.asm"], check=True)
(data,) = (section.data for section in Object(Path("texts.obj").read_bytes()).sections if section.name == ".data")
assert data == wanted
print(f"{len(wanted)} bytes are right")
