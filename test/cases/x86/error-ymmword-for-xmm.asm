; An SSE instruction takes no YMMWORD.
.686
.xmm
.model flat
.code
    movaps xmm0, ymmword ptr [eax]
end
