; Between registers, FMA4 has its second source in r/m, and XOP's shifts their count.
.code
    vfmaddpd ymm5, ymm8, ymm9, ymm11
    vfmaddps xmm0, xmm1, xmm2, [rax]
    vprotb xmm8, xmm10, xmm2
    vpshaq xmm1, xmm2, xmm3
    vpcmov xmm1, xmm2, xmm3, xmm4
    vpcomltb xmm1, xmm2, xmm3
end
