; A far procedure of the same section is reached by pushing CS.
.686
.model flat, stdcall
option casemap:none
.code
Early proc far
    ret
Early endp
    call Early
    call Late
    jmp Early
Late proc far value:dword
    mov eax, value
    ret
Late endp
end
