; A displacement takes a byte if its low 32 bits fit one, and loses its upper half.
.code
    mov eax, [rbx+127]
    mov eax, [rbx+128]
    mov eax, [rbx-128]
    mov eax, [rbx-129]
    mov eax, [rbx+0FFFFFFFFh]
    mov eax, [rbx+80000000h]
    lea eax, [rbx+123456789Ah]
    lea eax, [rbx+100000000h]
end
