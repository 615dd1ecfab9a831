; An address without registers takes a SIB byte, unless only the accumulator's form can reach it.
.code
    mov rax, gs:[30h]
    mov ebx, fs:[-4]
    mov eax, gs:[80000000h]
    mov gs:[123456789Ah], al
    lea eax, [1234h]
end
