; The coprocessor's instructions are as in 32-bit code, the 8087's controls too.
.data
b db 1
w dw 2
d dd 3
q dq 4
x db 16 dup (5)
.code
    fld q
    fistp dword ptr [r8]
    fadd
    fsub st(2), st
    fstsw ax
    fstcw [r9]
    fsavew [rax]
    feni
    ffreep st(1)
end
