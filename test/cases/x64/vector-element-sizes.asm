; A packed vector may go by the size of its elements.
.code
    movaps xmm0, dword ptr [rax]
    addpd xmm0, qword ptr [rax]
    paddb xmm0, byte ptr [rax]
    paddw mm0, word ptr [rax]
    vpshufb ymm0, ymm1, byte ptr [rax]
    vpslld ymm0, ymm1, qword ptr [rax]
    vpxor xmm0, xmm1, word ptr [rax]
    vfmadd213ss xmm0, xmm1, xmmword ptr [rax]
    pmovzxbw xmm0, [rax]
end
