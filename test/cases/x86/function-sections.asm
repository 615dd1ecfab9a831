; With /Gy each procedure is a COMDAT.
; flags: -Gy
.686
.model flat, c
.code
a proc
    ret
a endp
b proc private
    jmp a
b endp
end
