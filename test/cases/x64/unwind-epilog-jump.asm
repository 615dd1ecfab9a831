; A jump ends an epilogue too.
extern g:proc
.code
f proc frame
    push rbx
    .pushreg rbx
    .endprolog
    .beginepilog
    pop rbx
    jmp g
    int 3
f endp
end
