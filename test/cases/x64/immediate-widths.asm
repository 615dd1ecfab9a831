; A number takes the shortest field that holds its low 32 bits, but MOV to a register keeps its value.
.code
    add rbx, 127
    add rbx, 128
    add rax, 128
    add rbx, 0FFFFFF80h
    add rbx, -0FFFFFFFFh
    add bx, 0FFFFh
    add bx, 10000h
    mov rbx, -80000000h
    mov rbx, 80000000h
    mov rbx, -80000001h
    mov qword ptr [rax], 80000000h
    push 0FFFFFFFFh
end
