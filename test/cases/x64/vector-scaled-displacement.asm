; EVEX scales a displacement of one byte by the size of the memory.
.code
    vaddps zmm0, zmm1, [rax+64]
    vaddps zmm0, zmm1, [rax+32]
    vaddps zmm0, zmm1, [rax-8192]
    vaddps zmm0, zmm1, dword bcst [rax+508]
    vaddsd xmm16, xmm1, qword ptr [rax+8]
    vpmovqb qword ptr [rax+8]{k1}, zmm1
end
