; FRAME needs .ENDPROLOG.
.code
f proc frame
    ret
f endp
end
