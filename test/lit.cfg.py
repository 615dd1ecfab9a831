"""Sets lit up for the build that `-D build=FOLDER` names. docs/testing.md describes the tests."""

import os
import site
from pathlib import Path

import lit.formats

tests = Path(__file__).resolve().parent
root = tests.parent
build = Path(lit_config.params.get("build", root / "build")).resolve()
site.addsitedir(str(tests / "harness"))

config.name = "omasm"
config.test_format = lit.formats.ShTest()
config.suffixes = [".asm", ".test"]
# The last three run only when they are named: they are slow, or do not depend on the build.
config.excludes = ["Inputs", "install", "project", "windows"]
config.test_source_root = str(tests)
config.test_exec_root = str(build / "test-output")
config.programs = build / "bin"

for variable in ("ML", "INCLUDE", "LIB", "OMASM_DRIVE_ROOT"):
    os.environ.pop(variable, None)
    config.environment.pop(variable, None)
# LLVM's libraries are not instrumented, so they never unpoison what its inline allocator poisons.
os.environ["ASAN_OPTIONS"] = "allow_user_poisoning=0:abort_on_error=1"
os.environ["UBSAN_OPTIONS"] = "print_stacktrace=1:abort_on_error=1"
config.environment.update(
    ASAN_OPTIONS=os.environ["ASAN_OPTIONS"],
    UBSAN_OPTIONS=os.environ["UBSAN_OPTIONS"],
    HOME=str(Path.home()),
    PATH=os.pathsep.join([str(config.programs), "/usr/lib/llvm-22/bin", os.environ["PATH"]]),
    PYTHONPATH=str(tests / "harness"),
)

link = "lld-link /nologo /subsystem:console /nodefaultlib"
libraries = "/usr/{}-w64-mingw32/lib".format
config.substitutions += [
    ("%everywhere", f"sh {tests}/objects/Inputs/everywhere.sh"),
    ("%expands", f"sh {tests}/objects/Inputs/expands.sh"),
    ("%selfcheck", f"sh {tests}/objects/Inputs/expands.sh %s %t.obj && %link %t.obj /out:%t.exe && %wine %t.exe"),
    ("%omasm", str(config.programs / "omasm")),
    ("%coffdump", f"/usr/bin/python3 {tests}/harness/coffdump.py"),
    ("%omfdump", f"/usr/bin/python3 {tests}/harness/omfdump.py"),
    ("%linewise", f"/usr/bin/python3 {root}/tools/difftest/linewise.py"),
    ("%link64", f"{link} /machine:x64 {libraries('x86_64')}/libkernel32.a"),
    ("%link", f"{link} /machine:x86 /safeseh:no {libraries('i686')}/libkernel32.a"),
    ("%lib64", libraries("x86_64")),
    ("%lib", libraries("i686")),
    ("%wine", str(root / "tools/wine")),
    ("%dosbox", str(root / "tools/dosbox")),
    ("%python", "/usr/bin/python3"),
    ("%root", str(root)),
    ("%build", str(build)),
]
