; .PUSHREG takes a 64-bit register.
.code
f proc frame
    .pushreg ebx
    .endprolog
    ret
f endp
end
