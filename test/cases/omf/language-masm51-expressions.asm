; MASM 5.1 computes in 16 bits until the source names a 386. A count is never cut.
; flags: /Zm
large equ 12345678h
whole segment
    db 64 * 1024 dup (?)
whole ends
data segment
    dw -1 shr 4, (not 0) shr 4
    dd not 0, 64 * 1024 + 2, large
if 0FFFFh eq -1
    db 1
endif
data ends
end
