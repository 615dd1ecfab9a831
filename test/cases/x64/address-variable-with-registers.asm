; A variable beside registers has an absolute address of 32 bits.
.data
b db 1
w dw 2
d dd 3
q dq 4
x db 16 dup (5)
.code
    mov eax, d[rbx]
    mov eax, d[rcx*4]
    mov al, b[rbp+rsi+1]
    mov eax, [rdx+imagerel d]
end
