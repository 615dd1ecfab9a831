; The least size stands for all the epilogues.
.code
f proc frame
    .endprolog
    .beginepilog
    ret
    .beginepilog
    pop rbx
    ret
f endp
end
