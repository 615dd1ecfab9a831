; A vector's memory has its own size or that of its elements.
.code
    movaps xmm0, word ptr [rax]
end
