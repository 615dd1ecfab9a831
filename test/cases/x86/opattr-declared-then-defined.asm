; In data, OPATTR sees that a declared name is defined later. IF still takes it for an external.
.686
.model flat, c
Routine proto
externdef item:dword
externdef outer:dword
.code
    dw opattr Routine, opattr item, opattr outer
if (opattr item) and 80h
    db 1
endif
item dd 0
Routine proc
    ret
Routine endp
end
