; VEX, VEX3 and EVEX choose the encoding.
.code
    vex3 vaddps xmm1, xmm2, xmm3
    evex vaddps xmm1, xmm2, xmm3
    vex2 vaddps xmm1, xmm2, xmm9
    vpdpbusd xmm1, xmm2, xmm3
    vex vpdpbusd xmm1, xmm2, xmm3
    vex3 vzeroupper
    vaddps xmm16, xmm2, xmm3
end
