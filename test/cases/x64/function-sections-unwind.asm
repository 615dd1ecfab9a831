; Under /Gy a procedure has its own unwind tables.
; flags: -Gy
extern h:proc
.code
f proc frame:h
    push rbx
    .pushreg rbx
    .endprolog
    pop rbx
    ret
f endp
g proc private frame
    .endprolog
    jmp f
g endp
end
