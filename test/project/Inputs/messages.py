"""Print each diagnostic under ROOT/lib that no test under ROOT/test checks. Usage: messages.py ROOT"""

import ast
import re
import sys
from pathlib import Path

DECLARATION = re.compile(
    r'\bMessage\s+(\w+)(?:\s*\{\s*(\d{4}|note),((?:\s*"(?:[^"\\]|\\.)*")+)(?:,[\w\s|]+)?\s*\};)?'
)
CHECK = re.compile(r"^\W*[A-Z][A-Z0-9_-]*(?<!-NOT)(?:\{LITERAL\})?:(.*)", re.MULTILINE)

root = Path(sys.argv[1])
tests = (path for path in (root / "test").rglob("*") if path.suffix in (".asm", ".test"))
checks = "\n".join(line for test in tests for line in CHECK.findall(test.read_text("utf-8", "replace")))
faults = []
declared: dict[str, Path] = {}
for header in sorted(root.glob("lib/*/Messages.h")):
    for name, code, literal in DECLARATION.findall(re.sub(r"(?m)^\s*//.*", "", header.read_text())):
        if declared.setdefault(name, header) != header:  # the linker would silently keep only one
            faults.append(f"{header.relative_to(root)}: {name} is declared twice")
        if not code:
            faults.append(f"{header.relative_to(root)}: cannot read Message {name}")
            continue
        label = "note :" if code == "note" else f"A{code}:"
        message = f"{label} {ast.literal_eval(f'({literal})')}"
        if message not in checks:
            faults.append(f"{header.relative_to(root)}: no test checks {message}")
print(*faults, sep="\n")
sys.exit(bool(faults))
