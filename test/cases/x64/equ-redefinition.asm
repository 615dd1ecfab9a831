; A numeric EQU may be repeated with the same value, and an EQU on a text macro replaces its text.
option casemap:none

fixed equ 5
fixed equ 2 + 3
text equ <1>
.data
    db fixed, text
text equ 2 + 3
    db text * 2
text equ <7>
    db text
end
