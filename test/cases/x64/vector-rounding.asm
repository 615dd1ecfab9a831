; Rounding and {sae} follow the last operand, even an immediate.
.code
    vaddps zmm1{k1}{z}, zmm2, zmm3{rd-sae}
    vcmppd k0, zmm9, zmm3, 1{sae}
    vcvtsi2sd xmm1, xmm2, rax{rz-sae}
    vcvtsd2si eax, xmm1 {ru-sae}
    vcmpltps k1{k2}, zmm2, zmm3{sae}
end
