; Between two registers, the destination is in the reg field, and the accumulator's XCHG is one byte.
.code
    add rax, r8
    mov r9d, eax
    test rcx, rdx
    xchg rax, rax
    xchg ax, ax
    xchg eax, r8d
    xchg rcx, rdx
    movq mm0, mm1
    movq xmm0, xmm1
    vmovaps xmm1, xmm9
end
