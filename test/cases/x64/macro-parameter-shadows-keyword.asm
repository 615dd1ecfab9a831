; A macro parameter may bear the name of a register, an instruction or an operator.
option casemap:none

odd macro eax, add, offset
    mov ecx, eax
    add ecx, offset
endm
.code
    odd ebx, sub, 4
    odd 7, xor, edx
    mov ecx, eax
end
