; An indirect jump takes its distance from the size of its operand.
.data
b db 1
w dw 2
d dd 3
q dq 4
x db 16 dup (5)
.code
    jmp rax
    call r11
    call ax
    jmp q
    jmp qword ptr [rax*8+10h]
    call near ptr [rax]
    jmp fword ptr [rax]
    jmp word ptr [rax]
end
