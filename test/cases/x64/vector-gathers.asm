; A gather has a vector for an index, and memory of any size.
.code
    vpgatherdd ymm1, [rax+ymm2*4], ymm3
    vpgatherdq ymm1, [xmm2+r9], ymm3
    vgatherqps xmm1, dword ptr [ymm2*8], xmm3
    vpgatherdd zmm1{k1}, [rax+zmm20*4+8]
    vscatterqpd [rax+zmm2]{k2}, zmm1
end
