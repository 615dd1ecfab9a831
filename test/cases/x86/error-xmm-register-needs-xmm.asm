; An MMX instruction on XMM registers needs .XMM.
.686
.mmx
.model flat
.code
    paddb mm0, mm1
    paddb xmm0, xmm1
end
