"""The two kinds of lit test that have no RUN lines."""

from __future__ import annotations

import difflib
import re
import subprocess
from pathlib import Path

from lit.formats import FileBasedTest
from lit.LitConfig import LitConfig
from lit.Test import FAIL, PASS, Result, Test

from conform import assemble


class Recorded(FileBasedTest):
    """NAME.asm must give the object or the first error that NAME.expected records."""

    def execute(self, test: Test, _: LitConfig) -> Result:
        source = Path(test.getSourcePath())
        expected = source.with_suffix(".expected").read_text()
        machine = "-m64" if source.parent.name == "x64" else "-m32"
        actual = assemble([str(test.config.programs / "omasm")], [machine], source)
        diff = difflib.unified_diff(
            expected.splitlines(True), actual.splitlines(True), "ml", "omasm"
        )
        return Result(PASS if actual == expected else FAIL, "".join(diff))


class Doctest(FileBasedTest):
    """NAME.cpp must hold doctest cases, and they must pass."""

    def execute(self, test: Test, _: LitConfig) -> Result:
        name = Path(test.getSourcePath()).name
        line = [test.config.programs / "omasm-unit", f"--source-file=*/{name}"]
        run = subprocess.run(line, capture_output=True, text=True, errors="replace", check=False)
        asserted = re.search(r"assertions: +[1-9]", run.stdout)
        return Result(PASS if asserted and not run.returncode else FAIL, run.stdout + run.stderr)
