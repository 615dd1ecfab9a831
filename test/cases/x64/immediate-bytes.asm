; A byte takes a number of either sign, and also what is one in 16 or 32 bits.
.code
    mov bl, -255
    mov bl, 0FFFFFFFFh
    mov bl, -65535
    shl bl, -200
    shl ebx, -255
    bt esi, 0FFFFFFFFh
    in al, -129
    int -65533
end
