"""Print what the concordance sample must print. Usage: concordance.py FILE"""

import re
import sys
from pathlib import Path

places: dict[bytes, list[int]] = {}
for number, line in enumerate(Path(sys.argv[1]).read_bytes().lower().split(b"\n"), 1):
    for word in re.findall(rb"[a-z\x80-\xff]+", line):
        places.setdefault(word, []).append(number)
print(len(places), "different words")
for word in sorted(places, key=lambda word: (-len(places[word]), word))[:10]:
    lines = sorted(set(places[word]))
    print(f"{word.decode()} ({len(places[word])}):", *lines[:8], *["..."] * (len(lines) > 8))
