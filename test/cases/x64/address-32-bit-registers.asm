; An address of 32-bit registers gets the address-size prefix.
.code
    mov eax, [ebx]
    mov rax, [r8d+ecx*4+8]
    lea eax, [eax+edx]
    vmovaps xmm0, [esp]
    xlat byte ptr [ebx]
    umonitor eax
end
