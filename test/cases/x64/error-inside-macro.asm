; An error inside a macro body is reported at the line of the outermost call.
option casemap:none

inner macro
    mov eax, nowhere
endm
outer macro
    inner
endm
.code
    outer
end
