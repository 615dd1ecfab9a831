; EQU makes a number when its operand is a constant expression, and text otherwise.
option casemap:none

number equ 1 + 2
text equ <1 + 2>
ahead equ later + 2
later equ 1
words equ 4, 5
real equ 1.5
.data
    db number * 3, text * 3, ahead * 3
    db words
    real4 real
end
