; AVX needs .XMM, but POPCNT only .686.
.686
.model flat
.code
    popcnt eax, ebx
    vaddps xmm0, xmm1, xmm2
end
