; LOCK and a prefix of the opcode come first, or last if there is a REX.
.code
    lock add word ptr fs:[eax], 1
    lock add word ptr fs:[eax], r8w
    lock inc qword ptr gs:[8]
    addpd xmm0, fs:[ebx]
    addpd xmm8, fs:[ebx]
    crc32 ecx, word ptr [rbx]
    crc32 r8d, word ptr [rbx]
    popcnt ax, fs:[rax]
end
