; A parameter or LOCAL without a type is a DWORD.
.code
p proc a, b
    local x, y
    mov eax, b
    mov y, eax
    ret
p endp
end
