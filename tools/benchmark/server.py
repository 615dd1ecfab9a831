"""Measure omasm-lsp on a program that includes the MASM32 headers. Prints a Markdown table."""

from __future__ import annotations

import argparse
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable

from lspclient import Client

BUILD = Path(__file__).resolve().parents[2] / "build"
PROCEDURE = """
Window{0} PROC hWnd:HWND, uMsg:UINT
    LOCAL area:RECT
    invoke GetClientRect, hWnd, ADDR area
    mov eax, area.right
    .IF uMsg == WM_PAINT
        print str$(eax), 13, 10
        invoke MessageBox, hWnd, chr$("Painted"), NULL, MB_OK
    .ENDIF
    ret
Window{0} ENDP
"""
SOURCE = ("include \\masm32\\include\\masm32rt.inc\n.data\ntotal dd 0\n.code\n"
          + "".join(map(PROCEDURE.format, range(50))) + "start:\n    print str$(total)\n    exit\nend start\n")
# Each is asked just after this text.
REQUESTS = {"hover": "invoke MessageB", "definition": "area.rig", "references": "WM_PA", "completion": "invoke Get",
            "signatureHelp": "hWnd, ADDR ", "documentSymbol": "", "semanticTokens/full": "", "rename": "LOCAL are"}


class Typist:
    """Makes a mistake and mends it, by turns."""

    def __init__(self, client: Client, path: Path, counts_processor: bool) -> None:
        self.client, self.path, self.counts_processor = client, path, counts_processor
        self.is_broken = False

    def processor_time(self) -> float:
        """The system adds to it only when a thread sleeps, or at a tick."""
        time.sleep(.02)
        threads = Path(f"/proc/{self.client.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def milliseconds(self, work: Callable[[], object]) -> float:
        clock = self.processor_time if self.counts_processor else time.perf_counter
        start = clock()
        work()
        return (clock() - start) * 1000

    def edit(self) -> None:
        at = SOURCE.rindex("WM_PAINT")
        self.client.edit(self.path, at, at + 1, "W" if self.is_broken else "X")
        self.is_broken = not self.is_broken
        assert len(self.client.diagnostics(self.path)) == self.is_broken

    def ask(self, method: str, after: str) -> float:
        """The time of the first request after an edit, when nothing has been looked up yet."""
        self.edit()
        self.edit()
        at = SOURCE.index(after) + len(after)

        def work() -> None:
            reply = self.client.ask(method, self.path, at, context={"includeDeclaration": True}, newName="inside")
            assert reply.get("result"), reply
        return self.milliseconds(work)

    def megabytes(self, edits: int) -> float:
        """The most that is resident after any of so many edits."""
        most = 0
        for _ in range(edits):
            self.edit()
            status = Path(f"/proc/{self.client.process.pid}/status").read_text()
            most = max(most, int(re.findall(r"VmRSS:\s*(\d+)", status)[0]))
        return most / 1024


def measure(typist: Typist, runs: int, edits: int) -> list[tuple[str, float, float]]:
    median = statistics.median
    rows = [("Diagnostics after an edit, ms", median(typist.milliseconds(typist.edit) for _ in range(2 * runs)), 50.)]
    for method, after in REQUESTS.items():
        rows.append((f"`{method}`, ms", median(typist.ask(method, after) for _ in range(runs)), 10.))
    # This takes an assembly, and so has the target of diagnostics.
    rows.append(("`rename` of a macro's argument, ms",
                 median(typist.ask("rename", "str$(tot") for _ in range(runs)), 50.))
    early = typist.megabytes(edits // 10)
    late = typist.megabytes(edits - edits // 10)
    return [*rows, (f"MB over {edits} edits; {early:.0f} in the first tenth", late, 1.1 * early)]


def main() -> int:
    parser = argparse.ArgumentParser("tools/bench-server", description=__doc__)
    parser.add_argument("sdk", type=Path, help="the MASM32 SDK's folder, which is called masm32")
    parser.add_argument("--server", default=f"{BUILD}/bin/omasm-lsp", help="default: build/bin/omasm-lsp")
    parser.add_argument("--runs", type=int, default=15, help="for each median; default: 15")
    parser.add_argument("--edits", type=int, default=10_000, help="default: 10000")
    parser.add_argument("--cpu", action="store_true", help="count the server's processor time, on a busy machine")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder).resolve() / "main.asm"
        path.with_name("compile_flags.txt").write_text(f"--drive-root={options.sdk.absolute().parent}\n")
        client = Client([options.server])
        client.start(path.parent)
        client.open(path, SOURCE)
        if problems := client.diagnostics(path):
            sys.exit(problems[0]["message"])
        rows = measure(Typist(client, path, options.cpu), options.runs, options.edits)
        client.stop()
    print("| Measure | Result | Target | Met |\n|---|---:|---:|---:|")
    for name, value, most in rows:
        print(f"| {name} | {value:.1f} | ≤ {most:.0f} | {'yes' if value <= most else '**no**'} |")
    return 0 if all(value <= most for _, value, most in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
