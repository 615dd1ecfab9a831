; REPEAT evaluates its count once, while WHILE evaluates its condition before every round.
option casemap:none

.data
n = 3
repeat n
    db n
    n = n + 1
endm
rept 0
    db 0EEh
endm
bit = 1
while bit lt 100h
    db bit
    bit = bit shl 1
endm
end
