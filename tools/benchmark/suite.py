"""The measurements, each with the target that it is held to."""

from __future__ import annotations

import contextlib
import functools
import math
import os
import shutil
import struct
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

import dos
import omfdump
import programs
from coffdump import Object
from race import TOO_SLOW, Check, Entry, Track
from workloads import KINDS, WIDE_KINDS, generate

LARGE_KINDS = [kind for kind in KINDS if kind != "tiny" and kind not in WIDE_KINDS]
SCALE, MOST_GROWTH = 10, 12
# The targets, in multiples of the fastest peer's speed. A file is small if that peer needs under SMALL_S for it.
FAR_AHEAD, AHEAD, LEVEL = 5, 2, 1 / 1.1
SMALL_S = 0.02

workload = functools.cache(generate)  # the large ones take seconds to make


# Each gives something true for an object of its format.
READERS: dict[str, Callable[[bytes], object]] = {
    "coff": Object,
    "win64": Object,
    "omf": lambda contents: omfdump.Object(contents).segments,
    "elf": lambda contents: contents.startswith(b"\x7fELF"),
}


@dataclass
class Figure:
    """A ratio, which is NaN if a run failed, and its bounds."""

    name: str
    value: float
    least: float = 0
    most: float = math.inf

    def met(self) -> bool:
        return self.least <= self.value <= self.most


def seconds(entry: Entry) -> float:
    return math.nan if entry.failure else entry.seconds


def megabytes(entry: Entry) -> float:
    return math.nan if entry.failure else entry.megabytes


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


@dataclass
class Suite:
    omasm: list[str]
    peers: dict[str, list[str]]
    sdk: Path | None
    files: list[tuple[Path, list[str]]]  # each with its flags
    seed: int
    folder: Path
    track: Track
    figures: list[Figure] = field(default_factory=list)
    bars: list[tuple[str, float, str]] = field(default_factory=list)
    object_format: str = "coff"

    @property
    def output(self) -> Path:
        return self.track.outputs / "out.obj"

    def arguments(self, source: str, *options: str) -> list[str]:
        chosen = [] if self.object_format == "win64" else [f"-{self.object_format}"]
        return ["-nologo", "-c", *chosen, f"-Fo{self.output}", *options, source]

    def wide(self) -> Suite:
        """The same suite for 64-bit COFF. The peers spell -m64 as -win64."""
        peers = {name: [*line, "-win64"] for name, line in self.peers.items()}
        return replace(self, omasm=[*self.omasm, "-m64"], peers=peers, object_format="win64")

    def write(self, name: str, text: str) -> str:
        # Without the prefix, a workload would be found in place of the SDK's macros.asm.
        source = self.folder / f"bench-{name}.asm"
        source.write_text(text)
        return source.name

    def made_object(self, status: int, _: bytes = b"") -> bool:
        with contextlib.suppress(OSError, ValueError, LookupError, struct.error):
            return status == 0 and bool(READERS[self.object_format](self.output.read_bytes()))
        return False

    def versus(self, name: str, arguments: list[str], least: float | None, check: Check | None = None) -> list[Entry]:
        """Race the peers. One that fails is left out, and one that passes the cap counts as taking it.

        Without `least`, the target depends on whether the source is small.
        """
        lines = [line + arguments for line in (self.omasm, *self.peers.values())]
        own, *others = entries = self.track.race(self.folder, lines, check or self.made_object)
        row(name, *entries)
        times = [
            (min(entry.seconds, self.track.cap), peer)
            for entry, peer in zip(others, self.peers)
            if entry.failure in ("", TOO_SLOW)
        ]
        best, peer = min(times, default=(math.nan, "no peer"))
        if least is None:
            least = AHEAD if best < SMALL_S else FAR_AHEAD
        self.lead(name, best / seconds(own), peer, least)
        return entries

    def lead(self, name: str, ratio: float, peer: str, least: float) -> None:
        self.figures.append(Figure(f"{name}: speed over {peer}'s", ratio, least=least))
        if not math.isnan(ratio):
            self.bars.append((name, ratio, peer))

    def alone(self, lines: dict[str, list[str]], check: Check | None = None) -> list[Entry]:
        """Race runs of omasm against each other."""
        entries = self.track.race(self.folder, list(lines.values()), check or self.made_object, rivals=False)
        for name, entry in zip(lines, entries):
            row(name, entry, *[""] * len(self.peers))
        return entries

    def growth(self, name: str, small: Entry, large: Entry) -> None:
        for what, measure in ("time", seconds), ("memory", megabytes):
            ratio = measure(large) / measure(small)
            self.figures.append(Figure(f"{name}: {what} for {SCALE} times the input", ratio, most=MOST_GROWTH))

    def series(self, name: str, make: Callable[[int], str], least: float = FAR_AHEAD) -> None:
        """Race a source at both scales. On the larger, omasm may take no more memory than any peer."""
        small, (large, *others) = (
            self.versus(f"{name} ×{scale}", self.arguments(self.write("series", make(scale))), least)
            for scale in (1, SCALE)
        )
        self.growth(name, small[0], large)
        weights = [(entry.megabytes, peer) for entry, peer in zip(others, self.peers) if not entry.failure]
        if weights:
            leanest, peer = min(weights)
            self.figures.append(Figure(f"{name} ×{SCALE}: memory over {peer}'s", megabytes(large) / leanest, most=1))

    def maker(self, kind: str) -> Callable[[int], str]:
        return lambda scale: workload(kind, scale, self.seed)


def workloads(s: Suite) -> None:
    s.versus("tiny", s.arguments(s.write("tiny", workload("tiny", 1, s.seed))), LEVEL)
    for kind in LARGE_KINDS:
        s.series(kind, s.maker(kind))


def highlevel64(s: Suite) -> None:
    for kind in WIDE_KINDS:
        s.wide().series(kind, s.maker(kind))


def bits16(s: Suite) -> None:
    replace(s, object_format="omf").series("16-bit code", lambda scale: dos.generate(scale, s.seed))


def elf(s: Suite) -> None:
    """The workload with the most relocations."""
    replace(s, object_format="elf").series("data as ELF", s.maker("data"))


def externals(s: Suite) -> None:
    s.series("externals with aliases", lambda scale: programs.externals(20_000 * scale, s.seed), least=0)


def texts(s: Suite) -> None:
    """The peers refuse a text of this length."""
    lines = {
        f"CATSTR and SUBSTR, {items:,} items": s.omasm + s.arguments(s.write(f"text{items}", programs.long_text(items)))
        for items in (10_000, 10_000 * SCALE)
    }
    s.growth("CATSTR and SUBSTR", *s.alone(lines))


def files(s: Suite) -> None:
    for path, flags in s.files:
        here = replace(s.wide() if "-m64" in flags else s, folder=path.parent)
        here.versus(path.name, here.arguments(path.name, *(flag for flag in flags if flag != "-m64")), None)


def options(s: Suite) -> None:
    """A peer that accepts an option and ignores it counts as failing."""
    listing = s.track.outputs / "out.lst"
    variants: list[tuple[str, str, Check]] = [
        ("/Zi", "-Zi", lambda status, _: s.made_object(status) and b".debug$S" in s.output.read_bytes()),
        ("/Fl", f"-Fl{listing}", lambda status, _: s.made_object(status) and listing.exists()),
        ("/EP", "-EP", lambda status, console: status == 0 and console.count(b"\n") > 1000),
    ]
    for kind in LARGE_KINDS:
        source = s.write(kind, workload(kind, 1, s.seed))
        (plain,) = s.alone({kind: s.omasm + s.arguments(source)})
        for name, option, check in variants:
            own = s.versus(f"{kind} {name}", s.arguments(source, option), AHEAD, check)[0]
            s.figures.append(Figure(f"{kind} {name}: time over the plain time", seconds(own) / seconds(plain), most=2))


def objects(s: Suite) -> None:
    small, large = (
        s.write(f"objects{scale}", programs.objects(50 * scale, 2000 * scale, s.seed)) for scale in (1, SCALE)
    )
    expansion = subprocess.run([*s.omasm, "-nologo", "-EP", large], cwd=s.folder, capture_output=True, check=False)
    sources = {
        "50 classes, 2,000 calls": small,
        "500 classes, 20,000 calls": large,
        "the same, from its /EP output": s.write("expanded", expansion.stdout.decode()),
    }
    few, many, expanded = s.alone({name: s.omasm + s.arguments(source) for name, source in sources.items()})
    s.growth("objects", few, many)
    s.figures.append(Figure("objects: time over that of the /EP output", seconds(many) / seconds(expanded), most=1.5))


def cores(s: Suite) -> None:
    sources = [s.write(f"part{n}", generate("instructions", 2, s.seed + n)) for n in range(8)]
    line = [*s.omasm, "-nologo", "-c", f"-Fo{s.track.outputs}/", *sources]
    available = sorted(map(str, os.sched_getaffinity(0)))
    taskset = [str(shutil.which("taskset")), "-c"]
    one, two = s.alone(
        {
            f"eight sources on {name}": [*taskset, ",".join(available[:count]), *line]
            for count, name in ((1, "one core"), (2, "two cores"))
        },
        lambda status, _: status == 0 and len(list(s.track.outputs.glob("*.obj"))) == len(sources),
    )
    s.figures.append(Figure("eight sources: speed on two cores over one", seconds(one) / seconds(two), least=1.7))


def includes(s: Suite) -> None:
    names = programs.write_includes(s.folder / "many", 2000, 18000, s.seed)
    exact, swapped = (
        s.arguments(s.write(name, programs.including(spellings)), "-Imany")
        for name, spellings in (("exact", names), ("swapped", [name.swapcase() for name in names]))
    )
    plain = s.versus("2,000 includes among 20,000", exact, AHEAD)[0]
    (searched,) = s.alone({"the same, in the wrong case": s.omasm + swapped})
    s.figures.append(Figure("includes: time in the wrong case over the right", seconds(searched) / seconds(plain)))


def errors(s: Suite) -> None:
    count = 45  # JWasm stops at 50
    s.versus(
        f"{count} misspelt names",
        s.arguments(s.write("misspelt", programs.misspelt(count, s.seed))),
        AHEAD,
        lambda status, console: status != 0 and console.lower().count(b"error") >= count,
    )


def windows(s: Suite) -> None:
    if s.sdk:
        source = s.write("windows", programs.SDK_PROGRAM)
        s.versus("MASM32 program", s.arguments(source, f"-I{s.sdk}/include", f"-I{s.sdk}/macros"), FAR_AHEAD)


def sdk(s: Suite) -> None:
    """One run of every fourth source. Each peer is compared on those that both it and omasm assemble."""
    if not s.sdk:
        return
    track = replace(s.track, cap=min(s.track.cap, 0.5))  # a peer may never end, and no source is large

    def once(line: list[str], source: Path) -> float | None:
        entry = Entry(line + s.arguments(source.name))
        with contextlib.chdir(source.parent):
            return entry.seconds if s.made_object(track.clock(entry)) else None

    shared: dict[str, list[tuple[float, float]]] = {peer: [] for peer in s.peers}
    for source in programs.port_sdk(s.sdk, s.folder / "masm32")[::4]:
        if own := once(s.omasm, source):
            for peer, line in s.peers.items():
                if other := once(line, source):
                    shared[peer].append((own, other))
    totals = {peer: [sum(times) for times in zip(*pairs)] for peer, pairs in shared.items() if pairs}
    for peer, (ours, theirs) in totals.items():
        cells = (f"{theirs * 1000:.0f}" if name == peer else "" for name in s.peers)
        row(f"MASM32 SDK, {len(shared[peer])} sources", f"{ours * 1000:.0f}", *cells)
    ratio, peer = min(((other / own, peer) for peer, (own, other) in totals.items()), default=(math.nan, "no peer"))
    s.lead("MASM32 SDK", ratio, peer, AHEAD)


GROUPS = {
    group.__name__: group
    for group in (
        *(files, windows, sdk),
        *(workloads, highlevel64, bits16, elf, externals, texts),
        *(options, objects, cores, includes, errors),
    )
}
