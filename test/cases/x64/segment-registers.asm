; A move of a segment register has the size of the general register, and none with memory.
.code
    mov ax, ds
    mov eax, ds
    mov rax, ds
    mov ds, rax
    mov [rax], ds
    mov gs, word ptr [rax]
    push fs
    pop gs
    mov rax, cr8
    mov dr7, rcx
end
