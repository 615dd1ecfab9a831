#!/usr/bin/env python3
"""Print what a linker sees in an OMF object, in a form that two assemblers can share.

Kept: the module's name, segments in their order, groups, bytes (".." for one that is left unwritten),
fixups with their frames, public, external, communal and weak names, the start address, line numbers
and comments. Externals and communals keep their order, in which a linker searches libraries and
allocates. Dropped: how the data is cut into records or repeated, the order of the other tables,
whether an addend is in the field or the fixup, and CodeView's segments.
"""

from __future__ import annotations

import sys
from dataclasses import dataclass, field
from pathlib import Path

THEADR = 0x80
LINK_PASS, CODEVIEW, WEAK, LAZY = 0xA2, 0xA1, 0xA8, 0xA9
DEBUG_CLASSES = ("DEBSYM", "DEBTYP")
ALIGNMENTS = ["at", "byte", "word", "para", "page", "dword", "4k", "align7"]
COMBINATIONS = ["private", "combine1", "public", "combine3", "public", "stack", "common", "public"]
# location type -> (name, bytes that take the addend)
LOCATIONS = {
    0: ("low", 1),
    1: ("offset16", 2),
    2: ("segment", 0),
    3: ("far16", 2),
    4: ("high", 0),
    5: ("loader16", 2),
    9: ("offset32", 4),
    11: ("far32", 4),
    13: ("loader32", 4),
}


class Record:
    """A cursor over the contents of a record."""

    def __init__(self, kind: int, body: bytes) -> None:
        self.body, self.at = body, 0
        self.width = 4 if kind & 1 else 2

    def __bool__(self) -> bool:
        return self.at < len(self.body)

    def take(self, count: int) -> bytes:
        if self.at + count > len(self.body):
            raise ValueError("a record ends too soon")
        self.at += count
        return self.body[self.at - count : self.at]

    def rest(self) -> bytes:
        return self.take(len(self.body) - self.at)

    def number(self, size: int = 1) -> int:
        return int.from_bytes(self.take(size), "little")

    def offset(self) -> int:
        return self.number(self.width)

    def index(self) -> int:
        first = self.number()
        return (first & 0x7F) << 8 | self.number() if first & 0x80 else first

    def name(self) -> str:
        return self.take(self.number()).decode("latin-1")

    def length(self) -> int:
        first = self.number()
        return first if first <= 0x80 else self.number({0x81: 2, 0x84: 3, 0x88: 4}[first])


@dataclass
class Fixup:
    location: int
    relative: bool
    frame: str
    target: str
    displacement: int


@dataclass
class Segment:
    name: str
    heading: str
    size: int
    is_debug: bool
    data: dict[int, int] = field(default_factory=dict)
    fixups: dict[int, Fixup] = field(default_factory=dict)
    lines: list[tuple[int, int, str]] = field(default_factory=list)  # offset, number, file


class Object:
    def __init__(self, image: bytes) -> None:
        self.files: list[str] = []
        self.names = [""]
        self.segments: list[Segment] = []
        self.groups: list[str] = []
        self.externals: list[str] = []
        self.ordered: list[str] = []
        self.loose: list[str] = []
        # Of the latest data record: its segment, and where each of its bytes has gone.
        self.filled = Segment("", "", 0, False)
        self.places: dict[int, list[int]] = {}
        readers = {
            THEADR: lambda record: self.files.append(record.name()),
            0x88: self._comment,
            0x8A: self._end,
            0x8C: self._externals,
            0x90: self._publics,
            0x94: self._lines,
            0x96: self._names,
            0x98: self._segment,
            0x9A: self._group,
            0x9C: self._fixups,
            0xA0: self._data,
            0xA2: self._iterated_data,
            0xB0: self._communals,
            0xC6: self._aliases,
        }
        at = kind = 0
        while kind & ~1 != 0x8A:
            kind, end = image[at], at + 3 + int.from_bytes(image[at + 1 : at + 3], "little")
            if image[end - 1] and sum(image[at:end]) % 256:
                raise ValueError("a wrong checksum")
            readers[kind & ~1](Record(kind, image[at + 3 : end - 1]))
            at = end
        if at != len(image):
            raise ValueError("bytes after the end")

    def _comment(self, record: Record) -> None:
        _, kind = record.take(2)
        if kind in (WEAK, LAZY):
            while record:
                weak, default = self._referent(2, record), self._referent(2, record)
                self.loose.append(f"{'weak' if kind == WEAK else 'lazy'} {weak} {default}")
        elif kind not in (LINK_PASS, CODEVIEW):
            self.ordered.append(f"comment {kind:02x} {record.rest()!r}")

    def _names(self, record: Record) -> None:
        while record:
            self.names.append(record.name())

    def _segment(self, record: Record) -> None:
        flags = record.number()
        place = ALIGNMENTS[flags >> 5]
        if place == "at":
            place += f" {record.number(2):#x}:{record.number():#x}"
        size = record.offset() + (1 << 8 * record.width if flags & 2 else 0)
        name, kind = self.names[record.index()], self.names[record.index()]
        if any(segment.name == name for segment in self.segments):
            name += f"#{len(self.segments)}"
        traits = f"{place} {COMBINATIONS[flags >> 2 & 7]} use{32 if flags & 1 else 16} '{kind}'"
        self.segments.append(Segment(name, f"segment {name} size={size:#x} {traits}", size, kind in DEBUG_CLASSES))

    def _group(self, record: Record) -> None:
        self.groups.append(self.names[record.index()])
        members = []
        while record:
            record.take(1)
            members.append(self._referent(0, record))
        self.loose.append(" ".join(["group", self.groups[-1], *sorted(members)]))

    def _externals(self, record: Record) -> None:
        while record:
            self.externals.append(record.name())
            record.index()
            self.ordered.append(f"extern {self.externals[-1]}")

    def _communals(self, record: Record) -> None:
        while record:
            self.externals.append(record.name())
            record.index()
            size = f"far {record.length()}*{record.length()}" if record.number() == 0x61 else f"near {record.length()}"
            self.ordered.append(f"common {self.externals[-1]} {size}")

    def _aliases(self, record: Record) -> None:
        while record:
            self.loose.append(f"alias {record.name()} {record.name()}")

    def _publics(self, record: Record) -> None:
        group, segment = record.index(), record.index()
        base = self.segments[segment - 1].name if segment else f"absolute:{record.number(2):#x}"
        frame = f" in {self.groups[group - 1]}" if group else ""
        while record:
            self.loose.append(f"public {record.name()} {base}{record.offset():+#x}{frame}")
            record.index()

    def _lines(self, record: Record) -> None:
        record.index()
        segment = self.segments[record.index() - 1]
        while record:
            number = record.number(2)
            segment.lines.append((record.offset(), number, self.files[-1]))

    def _store(self, segment: int, start: int, record: Record, sources: list[int]) -> None:
        """Fills a segment from `start` on with the record's bytes at `sources`."""
        self.filled, self.places = self.segments[segment - 1], {}
        if start + len(sources) > self.filled.size:
            raise ValueError("data past the end of a segment")
        for place, source in enumerate(sources, start):
            self.filled.data[place] = record.body[source]
            self.filled.fixups.pop(place, None)
            self.places.setdefault(source, []).append(place)

    def _data(self, record: Record) -> None:
        segment, start = record.index(), record.offset()
        contents = Record(0, record.rest())
        self._store(segment, start, contents, list(range(len(contents.body))))

    def _iterated_data(self, record: Record) -> None:
        def block() -> list[int]:
            repeats, parts = contents.offset(), contents.number(2)
            if parts:
                return [source for _ in range(parts) for source in block()] * repeats
            size = len(contents.take(contents.number()))
            return list(range(contents.at - size, contents.at)) * repeats

        segment, start = record.index(), record.offset()
        contents = Record(record.width == 4, record.rest())
        sources = []
        while contents:
            sources += block()
        self._store(segment, start, contents, sources)

    def _referent(self, method: int, record: Record) -> str:
        index = record.index() - 1
        if index < 0:
            raise ValueError("an index of zero")
        return self.segments[index].name if method == 0 else [self.groups, self.externals][method - 1][index]

    def _address(self, record: Record) -> tuple[str, str, int]:
        """A frame, which is empty if it is the target's own, a target and a displacement."""
        methods = record.number()
        if methods & 0x88:
            raise ValueError("ml uses no threads")
        frame = {4: self.filled.name, 5: ""}.get(methods >> 4)
        if frame is None:
            frame = self._referent(methods >> 4, record)
        target = self._referent(methods & 3, record)
        return "" if frame == target else frame, target, 0 if methods & 4 else record.offset()

    def _fixups(self, record: Record) -> None:
        while record:
            first, second = record.take(2)
            if not first & 0x80:
                raise ValueError("ml uses no threads")
            fixup = Fixup(first >> 2 & 15, not first & 0x40, *self._address(record))
            for place in self.places[(first & 3) << 8 | second]:
                self.filled.fixups[place] = fixup

    def _end(self, record: Record) -> None:
        if record.number() & 0x40:
            frame, target, displacement = self._address(record)
            self.loose.append(f"entry {target}{displacement:+#x}" + (f" in {frame}" if frame else ""))


def describe_fixup(segment: Segment, offset: int, fixup: Fixup) -> str:
    """Moves the addend out of the segment's data."""
    kind, width = LOCATIONS[fixup.location]
    addend = fixup.displacement
    for index in range(width):
        addend += segment.data[offset + index] << 8 * index
        segment.data[offset + index] = 0
    if width:
        half = 1 << 8 * width - 1
        addend = (addend + half) % (2 * half) - half
    frame = f" in {fixup.frame}" if fixup.frame else ""
    return f"  {offset:06x} {'relative ' if fixup.relative else ''}{kind} {fixup.target}{addend:+#x}{frame}"


def describe_segment(segment: Segment) -> list[str]:
    fixups = [describe_fixup(segment, offset, fixup) for offset, fixup in sorted(segment.fixups.items())]
    contents = {}
    for start in sorted({place & ~15 for place in segment.data}):
        places = range(start, min(start + 16, segment.size))
        contents[start] = " ".join(f"{segment.data[at]:02x}" if at in segment.data else ".." for at in places)
    rows: list[str] = []
    for start, row in contents.items():
        if not contents.get(start - 16) == row == contents.get(start + 16):
            rows.append(f"  {start:06x} {row}")
        elif rows[-1] != "  *":  # more of the same
            rows.append("  *")
    lines = [f"  {offset:06x} line {file}:{number}" for offset, number, file in sorted(segment.lines)]
    return [segment.heading, *rows, *fixups, *lines]


def describe(image: bytes) -> str:
    obj = Object(image)
    lines = ["machine x86 omf", f"module {obj.files[0]}"]
    for segment in obj.segments:
        if not segment.is_debug:
            lines += describe_segment(segment)
    comments_first = sorted(obj.ordered, key=lambda line: not line.startswith("comment"))
    return "\n".join(lines + comments_first + sorted(obj.loose)) + "\n"


if __name__ == "__main__":
    for path in sys.argv[1:]:
        sys.stdout.write(describe(Path(path).read_bytes()))
