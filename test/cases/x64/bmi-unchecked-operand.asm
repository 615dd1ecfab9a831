; BMI takes any size for the operand that may be memory.
.code
    andn ecx, ecx, rdx
    shlx rax, ecx, rdx
    blsr rcx, word ptr [rax]
    rorx ecx, qword ptr [rax], 1
    movbe cx, dword ptr [rax]
end
