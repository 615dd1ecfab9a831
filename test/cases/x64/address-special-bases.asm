; RSP and R12 need a SIB byte, and RBP and R13 a displacement.
.code
    mov eax, [rsp]
    mov eax, [r12]
    mov eax, [rbp]
    mov eax, [r13]
    mov eax, [r13+r12]
    mov eax, [rax+rsp]
    mov eax, [r12*2]
    mov eax, [rbp*1]
end
