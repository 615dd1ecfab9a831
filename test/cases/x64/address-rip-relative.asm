; A variable is reached from the end of the instruction, past any immediate.
.data
b db 1
w dw 2
d dd 3
q dq 4
x db 16 dup (5)
.code
    mov eax, d
    mov b, 1
    mov w, 1
    mov d+4, 1
    add q, 1000h
    imul eax, d, 5
    cmpltps xmm0, xmmword ptr x
    vblendvps xmm0, xmm1, xmmword ptr x, xmm2
    call q
end
