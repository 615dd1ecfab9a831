; FAR procedures, and the pointers of a model that makes them far.
; flags: -WX

.386
.model compact, c
.code
distant proc far first:ptr, second
    mov eax, second
    ret
distant endp
end
