"""Repeat a few lines while all that they depend on changes, and compare the object and the messages with
those of a run that makes a listing, in which nothing is replayed.

Usage: repeats.py SEED PROGRAMS OMASM...
"""

import random
import subprocess
import sys
from pathlib import Path

OPENING = """
.686
.xmm
.model flat, stdcall
option casemap:none
Pair struct
  first dd ?
  second dw ?
Pair ends
count = 1
where textequ <eax>
Load macro a, b
  mov a, b
endm
Twice macro a
  Load ecx, a
  if count and 1
    if count and 2
      inc where
    endif
  elseifdef Late
    dec where
  elseif count eq 2
    if count eq 4
      cli
    else
      sti
    endif
  else
    Load edx, Double(count)
  endif
endm
Double macro n
  exitm %(2 * n and 6)
endm
Emitting macro
  nop
  exitm <3>
endm
Mark macro
  local here
  db "&here"
endm
Compute macro n
  result = n + Double(count)
  push result
  result = Confirming()
  push result
  result = result and 3
  push result
  result = Emitting() + (opattr where)
  push result
endm
Same equ 5
Confirming macro
  Same = 5
  exitm <6>
endm
Other macro
  else
endm
Is textequ <=>
Assigning macro
  result Is 5
  exitm <7>
endm
Reassign macro
  result = Assigning()
  push result
endm
Branch macro word, ending
  if 0
    % word
    std
  endif
  if 0
    %el&ending
    cld
  endif
endm
Numbered macro
  local own
  push @SizeStr(own)
  if @InStr(, own, 7)
    cld
  endif
endm
.data
total dd 0
.code
"""
REPEATED = """
mov eax, count | add where, 10 | push 11 | Twice 12 | Twice where | Load ebx, count + 13 | mov eax, [esi+14]
Compute 1 | Compute dword ptr 1 | Compute count | Reassign | Branch else, se
mov eax, @Line | push $ | jmp $ | jz @B | inc total | Mark | Numbered | and eax, 5 | mov al, Emitting()
push opattr Late | push type esi | push type [esi] | paddd xmm1, xmm2 | bnd ret | ret | vpxor ymm0, ymm1, ymm2
push @SizeStr(%@CurSeg) | mov eax, fs:[0] | push size Pair | push opattr k1 | mov ecx, Double(count) | fld1
if count eq 2;nop;endif | if Emitting() gt count;cld;endif | if 11 and 2;std;endif | if @Line and 1;clc;endif
if ($ - base) and 1;cmc;endif | ifdef Late;sti;endif | if 1;Other;endif | rept 2;Twice 15;endm | push count and 9
"""
CHANGES = """
count = 2 | count = 3 | count = 4 | count = -2 | count = 5 | count = dword ptr 2 | count = 1 | @@:
where textequ <ebx> | where textequ <eax> | where textequ <dword ptr [edi]> | .radix 16 | .radix 10
assume esi:ptr dword | assume esi:nothing | assume esi:sdword | assume fs:nothing | .586;.xmm | .686;.xmm
Load macro a, b;add a, b;endm | Load macro a, b;mov a, b;endm | Double macro n;exitm <4>;endm | align 4
.data | .code | P# proc uses ebx n:dword;push 11;Twice 12;ret;P# endp | P# proc;push 11;bnd ret;P# endp
"""
ONCE = """
Late = 5 | option nosignextend | k1 = 6 | option nokeyword:<fld1>;fld1 macro;fldz;endm
option avxencoding:prefer_vex3
"""


def choices(table):
    return [item.strip().replace(";", "\n") for row in table.split("\n") for item in row.split("|") if item.strip()]


def program(rng):
    repeated, changes = rng.sample(choices(REPEATED), 12), choices(CHANGES)
    lines = [rng.choice(changes if rng.random() < 0.04 else repeated) for _ in range(3000)]
    for line in choices(ONCE):
        lines.insert(rng.randrange(600, 3000), line)
    numbered = (line.replace("#", str(number)) for number, line in enumerate(lines))
    in_code = (line + "\n.code" if line == ".data" else line for line in numbered)
    return "\n".join([OPENING, "assume fs:nothing", "base:", "@@:", *in_code, "end", ""])


def assemble(*options):
    Path("repeats.obj").unlink(missing_ok=True)
    run = subprocess.run([*sys.argv[3:], "-nologo", "-c", "-Brepro", *options, "repeats.asm"], capture_output=True)
    return run.stdout, Path("repeats.obj").read_bytes() if run.returncode == 0 else None


rng = random.Random(int(sys.argv[1]))
made = 0
for number in range(int(sys.argv[2])):
    Path("repeats.asm").write_text(program(rng))
    options = rng.choice([[], ["-W3"], ["-Zd"]])
    replayed = assemble(*options)
    assert replayed == assemble("-Fl", *options), f"program {number}, with {options}"
    made += replayed[1] is not None
print(f"{made} objects are the same")
