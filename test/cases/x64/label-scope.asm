; A label with one colon is local to its procedure, and one with two is visible everywhere.
option casemap:none

.code
First proc
again: dec eax
    jnz again
shared::
    ret
First endp
Second proc
    jz again
    jmp shared
again: ret
Second endp
end
