; A record name with an initialiser is a constant that an instruction can use.
option casemap:none

Bits record hi:4, mid:8 = 3, lo:4
.code
    mov ax, Bits <1, 2, 3>
    mov eax, Bits <15>
    or cx, Bits {, 0, 1}
    cmp dx, Bits <>
    shr eax, mid
end
