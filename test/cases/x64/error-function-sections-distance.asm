; Under /Gy two procedures have no distance.
; flags: -Gy
.code
a proc
    ret
a endp
b proc
    ret
b endp
.data
    dd b - a
end
