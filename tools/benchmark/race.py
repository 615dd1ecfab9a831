"""Time commands side by side, as whole processes that take turns. Linux only."""

from __future__ import annotations

import contextlib
import ctypes
import math
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

TOO_SLOW, TOO_QUICK, FAILS = "too slow", "lost in noise", "fails"
STARTUP_NOISE_S = 0.002  # Wine's start varies by more than this
ENOUGH_S, MOST_RUNS = 1, 300  # quick commands get extra runs, up to this time or this count
QUIET = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_RDWR, 0) for stream in range(3)]
PR_SET_CHILD_SUBREAPER = 36
LAUNCHER = 'exec 3<&0; { exec >"$0" 2>&1; read -r _ <&3; exec "$@"; } & echo $!'

# Given the exit status and the console output, tells whether a run did the work.
Check = Callable[[int, bytes], bool]


@dataclass
class Entry:
    """A command, with its least wall time and its peak resident memory."""

    line: list[str]
    seconds: float = math.inf
    spent: float = 0
    megabytes: float = 0
    failure: str = ""

    def __str__(self) -> str:
        return self.failure or f"{self.seconds * 1000:.{2 if self.seconds < 0.01 else 0}f} / {self.megabytes:.0f}"


@dataclass
class Track:
    """Where and how commands are timed. They write their files to `outputs`, emptied before each run."""

    outputs: Path
    runs: int
    cap: float
    startups: dict[str, float] = field(default_factory=dict)  # by the program that Wine runs

    def discount_startup(self, folder: Path, line: list[str]) -> None:
        """From here on, leave the time of `line` out of each run of its program. It starts with Wine."""
        (entry,) = self.race(folder, [line], lambda status, _: status == 0, rivals=False)
        if entry.failure:
            sys.exit(f"{' '.join(line)}: {entry.failure}")
        self.startups[line[1]] = entry.seconds

    def race(self, folder: Path, lines: list[list[str]], check: Check, rivals: bool = True) -> list[Entry]:
        """Time the commands in `folder`. With `rivals`, only the first and the best of the rest matter."""
        entries = [Entry(line) for line in lines]
        with contextlib.chdir(folder):
            for entry in entries:
                self.weigh(entry, check)
            for done in range(max(self.runs, MOST_RUNS)):
                running = [entry for entry in entries if not entry.failure]
                if rivals:
                    # One that is far behind the fastest rival cannot change the ratio, so it stops early.
                    close = 2 * min((entry.seconds for entry in running if entry is not entries[0]), default=0)
                    budget = ENOUGH_S if done < self.runs else 0
                    running = [e for e in running if e is entries[0] or e.seconds <= close or e.spent < budget]
                if done >= self.runs and sum(entry.spent for entry in running) > ENOUGH_S:
                    break
                for entry in running:
                    self.clock(entry)
        return entries

    def weigh(self, entry: Entry, check: Check) -> None:
        """Run once to warm the caches, check the result and take the peak memory.

        A child's peak starts at its parent's, which here is large. So a small shell starts the
        command and exits, and this process adopts it.
        """
        self._clear()
        console = self.outputs / "console"
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        hold, release = os.pipe()
        pid = int(subprocess.check_output(["sh", "-c", LAUNCHER, str(console), *entry.line], stdin=hold))
        os.close(hold)
        os.close(release)
        status, entry.megabytes = self._finish(pid, entry)
        if not entry.failure and not check(status, console.read_bytes()):
            entry.failure = FAILS

    def clock(self, entry: Entry) -> int:
        """Time one run, and return its exit status."""
        self._clear()
        environment = dict(os.environb)
        start = time.perf_counter()
        status, _ = self._finish(os.posix_spawn(entry.line[0], entry.line, environment, file_actions=QUIET), entry)
        seconds = time.perf_counter() - start
        startup = self.startups.get(entry.line[1], 0)
        entry.seconds, entry.spent = min(entry.seconds, seconds - startup), entry.spent + seconds
        if startup and entry.seconds < STARTUP_NOISE_S and not entry.failure:
            entry.failure = TOO_QUICK
        return status

    def _clear(self) -> None:
        for path in self.outputs.iterdir():
            path.unlink()

    def _finish(self, pid: int, entry: Entry) -> tuple[int, float]:
        """Wait for a child, killing it at the cap. Return its exit status and its peak megabytes."""

        def kill(*_: object) -> None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

        signal.signal(signal.SIGALRM, kill)
        signal.setitimer(signal.ITIMER_REAL, self.cap)
        try:
            _, status, usage = os.wait4(pid, 0)
        except KeyboardInterrupt:
            kill()
            raise
        left, _ = signal.setitimer(signal.ITIMER_REAL, 0)
        if os.WIFSIGNALED(status):
            entry.failure = FAILS if left else TOO_SLOW
        return os.waitstatus_to_exitcode(status), usage.ru_maxrss / 1024
