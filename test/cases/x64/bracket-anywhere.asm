; A bracketed number makes its whole operand memory, and a sign binds more tightly than an index.
.data
halves dw 1, 2
.code
slot = [4]
    mov eax, 1 + [4]
    mov eax, 4[1]
    mov eax, ([4])
    mov eax, slot
    mov eax, -4[rbp]
    mov ax, halves[2]
end
