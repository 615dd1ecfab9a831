; .PUSHFRAME may have an error code.
.code
f proc frame
    .pushframe code
    .pushframe
    .endprolog
    iretq
f endp
end
