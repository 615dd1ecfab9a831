; The last .ENDPROLOG counts.
.code
f proc frame
    .endprolog
    nop
    .endprolog
    ret
f endp
end
