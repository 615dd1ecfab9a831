; The distance of an epilogue has twelve bits.
.code
f proc frame
    .endprolog
    .beginepilog
    ret
    db 4093 dup (0)
    .beginepilog
    ret
f endp
end
