; Under /Gy an inner procedure leaves the outer one.
; flags: -Gy
.code
a proc
    nop
b proc
    ret
b endp
    ret
a endp
end
