; In a data list $ is the address of the item that is being emitted.
option casemap:none

.data
base db 0FFh
    db $ - base, $ - base, $ - base
    dd $ - base, $ - base
    db 3 dup ($ - base)
    dw $ - base
end
