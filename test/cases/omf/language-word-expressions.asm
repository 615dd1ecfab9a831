; Under OPTION EXPR16, operators on bits see 16 bits, and an operand keeps the low word of a sum.
option expr16
.model small
wrapped = 64 * 1024 + 5
.data
    dw -1 shr 4, 0FFFFh shl 4, (0FFFFh + 3) shr 1, (not 0) shr 8, 64 * 1024 / 16, 8001h * 4
    dw 0FFFFh eq -1, (0FFFFh + 3) gt 5, (not 0) lt 0, (-4 and -1) / 2, wrapped / 2
    dd not 0, -1, -1 and -1, -(not 0), 0FFFFh + 2, -8001h * 4, 12345678h, 2 dup (70000)
    db not 1, 0FF80h
.code
    mov ax, 0FFFFh + 2
    mov eax, 0FF00h + 1
    mov eax, 0FFFFh + 1
    and al, not 80h
    and bx, not 1
    mov al, [bx + (not 0)]
end
