; An address fills MOV's eight bytes, and is cut for an operation on 32 bits.
.data
b db 1
w dw 2
d dd 3
q dq 4
x db 16 dup (5)
.code
    mov rax, offset q
    mov ecx, offset d
    add eax, offset d
    mov dword ptr [rax], offset d
    push imagerel d
end
