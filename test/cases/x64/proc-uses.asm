; USES pushes after the locals, and RET pops in reverse.
.code
p proc uses rbx r12 rsi
    local a:qword
    ret
p endp
end
