"""The measurements, each with the target that it is held to."""

from __future__ import annotations

import contextlib
import math
import os
import shutil
import struct
import subprocess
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
    seed: int
    folder: Path
    track: Track
    figures: list[Figure] = field(default_factory=list)
    bars: list[tuple[str, float, str]] = field(default_factory=list)

    @property
    def output(self) -> Path:
        return self.track.outputs / "out.obj"

    def arguments(self, source: str, *options: str) -> list[str]:
        return ["-nologo", "-c", "-coff", f"-Fo{self.output}", *options, source]

    def write(self, name: str, text: str) -> str:
        # Without the prefix, a workload would be found in place of the SDK's macros.asm.
        source = self.folder / f"bench-{name}.asm"
        source.write_text(text)
        return source.name

    def made_object(self, status: int, _: bytes = b"") -> bool:
        with contextlib.suppress(OSError, ValueError, LookupError, struct.error):
            return status == 0 and bool(Object(self.output.read_bytes()))
        return False

    def versus(self, name: str, arguments: list[str], least: float, check: Check | None = None) -> list[Entry]:
        """Race the peers. One that fails is left out, and one that passes the cap counts as taking it."""
        lines = [line + arguments for line in (self.omasm, *self.peers.values())]
        own, *others = entries = self.track.race(self.folder, lines, check or self.made_object)
        row(name, *entries)
        times = [
            (min(entry.seconds, self.track.cap), peer)
            for entry, peer in zip(others, self.peers)
            if entry.failure in ("", TOO_SLOW)
        ]
        best, peer = min(times, default=(math.nan, "no peer"))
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


def workloads(s: Suite) -> None:
    s.versus("tiny", s.arguments(s.write("tiny", generate("tiny", 1, s.seed))), 1 / 1.1)
    for kind in LARGE_KINDS:
        small, large = (
            s.versus(f"{kind} ×{scale}", s.arguments(s.write(kind, generate(kind, scale, s.seed))), 2)
            for scale in (1, SCALE)
        )
        s.growth(kind, small[0], large[0])
        for peer, entry in zip(s.peers, large[1:]):
            if peer.lower() == "jwasm":
                ratio = megabytes(large[0]) / megabytes(entry)
                s.figures.append(Figure(f"{kind} ×{SCALE}: memory over {peer}'s", ratio, most=1))


def highlevel64(s: Suite) -> None:
    """The peers spell -m64 as -win64."""
    wide = replace(s, omasm=[*s.omasm, "-m64"], peers={name: [*line, "-win64"] for name, line in s.peers.items()})
    for kind in WIDE_KINDS:
        own = []
        for scale in 1, SCALE:
            arguments = s.arguments(s.write(kind, generate(kind, scale, s.seed)))
            arguments.remove("-coff")
            own.append(wide.versus(f"{kind} ×{scale}", arguments, 5)[0])
        s.growth(kind, *own)


def bits16(s: Suite) -> None:
    def made_object(status: int, _: bytes) -> bool:
        with contextlib.suppress(OSError, ValueError, LookupError):
            return status == 0 and bool(omfdump.Object(s.output.read_bytes()).segments)
        return False

    own = []
    for scale in 1, SCALE:
        arguments = s.arguments(s.write("dos", dos.generate(scale, s.seed)))
        arguments[arguments.index("-coff")] = "-omf"
        own.append(s.versus(f"16-bit code ×{scale}", arguments, 3, made_object)[0])
    s.growth("16-bit code", *own)


def options(s: Suite) -> None:
    """A peer that accepts an option and ignores it counts as failing."""
    listing = s.track.outputs / "out.lst"
    variants: list[tuple[str, str, Check]] = [
        ("/Zi", "-Zi", lambda status, _: s.made_object(status) and b".debug$S" in s.output.read_bytes()),
        ("/Fl", f"-Fl{listing}", lambda status, _: s.made_object(status) and listing.exists()),
        ("/EP", "-EP", lambda status, console: status == 0 and console.count(b"\n") > 1000),
    ]
    for kind in LARGE_KINDS:
        source = s.write(kind, generate(kind, 1, s.seed))
        (plain,) = s.alone({kind: s.omasm + s.arguments(source)})
        for name, option, check in variants:
            own = s.versus(f"{kind} {name}", s.arguments(source, option), 2, check)[0]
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
    plain = s.versus("2,000 includes among 20,000", exact, 2)[0]
    (searched,) = s.alone({"the same, in the wrong case": s.omasm + swapped})
    s.figures.append(Figure("includes: time in the wrong case over the right", seconds(searched) / seconds(plain)))


def errors(s: Suite) -> None:
    count = 45  # JWasm stops at 50
    s.versus(
        f"{count} misspelt names",
        s.arguments(s.write("misspelt", programs.misspelt(count, s.seed))),
        2,
        lambda status, console: status != 0 and console.lower().count(b"error") >= count,
    )


def windows(s: Suite) -> None:
    if s.sdk:
        source = s.write("windows", programs.SDK_PROGRAM)
        s.versus("MASM32 program", s.arguments(source, f"-I{s.sdk}/include", f"-I{s.sdk}/macros"), 4)


def sdk(s: Suite) -> None:
    """One run of each source. Each peer is compared on the sources that both it and omasm assemble."""
    if not s.sdk:
        return

    def once(line: list[str], source: Path) -> float | None:
        entry = Entry(line + s.arguments(source.name))
        with contextlib.chdir(source.parent):
            return entry.seconds if s.made_object(s.track.clock(entry)) else None

    shared: dict[str, list[tuple[float, float]]] = {peer: [] for peer in s.peers}
    for source in programs.port_sdk(s.sdk, s.folder / "masm32"):
        if own := once(s.omasm, source):
            for peer, line in s.peers.items():
                if other := once(line, source):
                    shared[peer].append((own, other))
    totals = {peer: [sum(times) for times in zip(*pairs)] for peer, pairs in shared.items() if pairs}
    for peer, (ours, theirs) in totals.items():
        cells = (f"{theirs * 1000:.0f}" if name == peer else "" for name in s.peers)
        row(f"MASM32 SDK, {len(shared[peer])} sources", f"{ours * 1000:.0f}", *cells)
    ratio, peer = min(((other / own, peer) for peer, (own, other) in totals.items()), default=(math.nan, "no peer"))
    s.lead("MASM32 SDK", ratio, peer, 2)


GROUPS = {
    group.__name__: group
    for group in (workloads, highlevel64, bits16, windows, options, objects, cores, includes, errors, sdk)
}
