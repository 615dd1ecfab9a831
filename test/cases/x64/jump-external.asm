; A branch to an external or to another section is near, and relocated.
.code
extern f:proc
    jmp f
    jz f
    call f+4
    jmp near ptr there
other segment 'CODE'
there:
    ret
other ends
end
