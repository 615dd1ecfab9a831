; Under /Gy only a jump to a label of the procedure alone is short.
; flags: -Gy
.code
a proc
    jz own
own: jz shared
shared:: jz a
    jmp short b
a endp
b proc
    ret
b endp
end
