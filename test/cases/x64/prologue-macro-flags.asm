; A prologue macro is told that the caller cleans up, and the visibility.
.code
show macro name, flags, arguments, locals, registers, rest:vararg
    dw flags, arguments
    exitm <0>
endm
option prologue:show
p proc private a:vararg
    ret
p endp
q proc export a:xmmword
    ret
q endp
end
