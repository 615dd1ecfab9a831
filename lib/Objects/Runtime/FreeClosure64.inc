IF @Windows
HeapFree PROTO :PTR, :DWORD, :PTR
ELSE
free PROTO :PTR
ENDIF

; Frees the closure that is its argument, unless that is null or free already.
omasm@freeClosure:
IF @Windows
    mov rax, rcx
ELSE
    mov rax, rdi
ENDIF
    test rax, rax
    jz omasm@closureFreed
    movsxd r11, DWORD PTR [rax+3]
    lea r11, [rax+r11+7]
    cmp QWORD PTR [r11+omasm@runner], 0
    je omasm@closureFreed
    mov QWORD PTR [r11+omasm@runner], 0
    lea rcx, [r11+omasm@within]
    cmp rcx, [r11+omasm@values]
    jne omasm@freeSlowly
    mov r10, [r11+omasm@home]
    mov ecx, omasm@taken
    xchg rcx, [r10+omasm@first]
    cmp rcx, omasm@taken
    je omasm@freeSlowly
    mov [r11+omasm@target], rcx
    mov [r11+omasm@code], rax
    mov [r10+omasm@first], r11
omasm@closureFreed:
    ret

; The rest of that, for values on the heap or a pool that is locked.
omasm@freeSlowly:
    push rbx
    .pushreg rbx
    push r12
    .pushreg r12
    push r13
    .pushreg r13
    sub rsp, 32
    .allocstack 32
    .endprolog
    mov r12, rax
    mov r13, r11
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
    add rsp, 32
    .beginepilog
    pop r13
    pop r12
    pop rbx
    ret
