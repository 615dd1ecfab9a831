; Without a suffix, PUSHF and IRET are on words and RETF on dwords.
.code
    push ax
    push [rax]
    pop word ptr [rax]
    pushw 1
    pushf
    pushfq
    iret
    iretd
    iretq
    retf
    retfq
    retf 4
    ret 0
    ret 8
    enter 16, 0
    leave
end
