IF @Windows
HeapFree PROTO :PTR, :DWORD, :PTR
ELSE
free PROTO :PTR
ENDIF

; Frees the closure that is its argument, unless that is null or free already.
omasm@freeClosure:
    push rbx
    .pushreg rbx
    push r12
    .pushreg r12
    push r13
    .pushreg r13
    sub rsp, 32
    .allocstack 32
    .endprolog
IF @Windows
    mov r12, rcx
ELSE
    mov r12, rdi
ENDIF
    test r12, r12
    jz omasm@closureFreed
    movsxd r13, DWORD PTR [r12+3]
    lea r13, [r12+r13+7]
    cmp QWORD PTR [r13+omasm@entry], 0
    je omasm@closureFreed
    mov QWORD PTR [r13+omasm@entry], 0
    lea rax, [r13+omasm@within]
    cmp rax, [r13+omasm@values]
    je omasm@valuesFreed
IF @Windows
    call GetProcessHeap
    mov rcx, rax
    xor edx, edx
    mov r8, [r13+omasm@values]
    call HeapFree
ELSE
    mov rdi, [r13+omasm@values]
    call free
ENDIF
omasm@valuesFreed:
    mov rbx, [r13+omasm@home]
    call omasm@lockPool
    call omasm@returnToPool
omasm@closureFreed:
    add rsp, 32
    .beginepilog
    pop r13
    pop r12
    pop rbx
    ret
