; An epilogue macro takes the place of RET, and is told of an IRET.
.code
show macro name, flags, arguments, locals, registers, rest:vararg
    dw flags, arguments, locals
endm
option epilogue:show
p proc uses rbx a:byte
    local x:dword
    ret
    iret
p endp
end
