; INSTR gives a case-sensitive position from 1, or 0, and SIZESTR counts characters after escapes.
option casemap:none

text textequ <one two One two>
a instr text, <two>
b instr 6, text, <two>
c_ instr text, <One>
d instr text, <three>
e sizestr text
f sizestr <>
g sizestr <a!>b>
.data
    db a, b, c_, d, e, f, g
end
