; What a prologue macro adds to the frame lies above the locals.
.code
grow macro name, flags, arguments, locals, registers, rest:vararg
    exitm <locals + 32>
endm
option prologue:grow
p proc a:qword
    local x:qword
    mov rax, a
    mov x, rax
    ret
p endp
end
