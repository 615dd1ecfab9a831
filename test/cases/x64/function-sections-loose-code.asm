; Under /Gy code outside procedures stays in its segment.
; flags: -Gy
.code
    nop
a proc
    ret
a endp
    int 3
b proc
    ret
b endp
    hlt
end
