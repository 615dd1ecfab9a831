; The last .SETFRAME gives the frame register.
.code
f proc frame
    .setframe rbp, 16
    .setframe rbx, 32
    .endprolog
    ret
f endp
end
