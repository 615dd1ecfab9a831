; A later .386 widens a product, and under MASM 5.1 a word holds the low part of a 32-bit offset.
; flags: /Zm
narrow segment
    dd 64 * 1024 + 2
narrow ends
.386
wide segment
place:
    dd not 0
    dw offset place
wide ends
end
