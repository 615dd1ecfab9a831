; OLDMACROS, OLDSTRUCTS and NOSCOPED each work without /Zm.
; flags: -WX

.386
.model flat, c
option oldmacros, oldstructs, noscoped
PAIR struct
    left  db ?
    right db ?
PAIR ends
bytes macro list:vararg
    db list
endm
.code
work proc
inner:
    bytes 1 2 right
work endp
    jmp inner
end
