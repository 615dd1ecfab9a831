; A FRAME procedure gets no prologue and no epilogue.
.code
p proc frame a:qword
    local x:qword
    push rbp
    .pushreg rbp
    .endprolog
    mov rax, a
    mov x, rax
    pop rbp
    ret 0
p endp
end
