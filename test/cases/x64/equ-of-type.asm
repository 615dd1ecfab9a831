; An EQU of a bare type name is a number that still has a SIZEOF, and only the bracketed form stays a type.
option casemap:none

UNIT equ word
WIDE equ <dword>
.code
    mov eax, sizeof UNIT
    mov eax, type UNIT
    mov eax, sizeof WIDE
    mov eax, type WIDE
    inc WIDE ptr [rsi]
end
