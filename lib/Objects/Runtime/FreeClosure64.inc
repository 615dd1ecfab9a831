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
    jne omasm@freeValues
omasm@freeRecord:
    mov [r11+omasm@code], rax
    mov r10, [r11+omasm@home]
IF @Windows
    mov rax, gs:[30h]
ELSE
    mov rax, fs:[0]
ENDIF
    imul ecx, eax, omasm@hash
    shr ecx, 26
    shl ecx, 6
    cmp rax, [r10+rcx+omasm@caches+omasm@owner]
    jne omasm@freeUncached
    mov rax, [r10+rcx+omasm@caches+omasm@first]
    mov [r10+rcx+omasm@caches+omasm@first], r11
    test rax, rax
    jz omasm@beginList
    mov edx, [rax+omasm@length]
    cmp edx, omasm@perBlock
    jae omasm@beginList
    inc edx
    mov [r11+omasm@length], edx
    mov [r11+omasm@target], rax
omasm@closureFreed:
    ret
omasm@freeUncached:
    mov rax, r11
omasm@beginList:                        ; and give the one at RAX, if any, to the pool
    mov DWORD PTR [r11+omasm@length], 1
    mov QWORD PTR [r11+omasm@target], 0
    mov r11, rax
    test rax, rax
    jnz omasm@giveList
    ret

; The rest of that, for values on the heap.
omasm@freeValues:
    sub rsp, 56
    .allocstack 56
    .endprolog
    mov [rsp+32], rax
    mov [rsp+40], r11
IF @Windows
    call GetProcessHeap
    mov rcx, rax
    xor edx, edx
    mov r11, [rsp+40]
    mov r8, [r11+omasm@values]
    call HeapFree
ELSE
    mov rdi, [r11+omasm@values]
    call free
ENDIF
    mov rax, [rsp+32]
    mov r11, [rsp+40]
    call omasm@freeRecord
    add rsp, 56
    .beginepilog
    ret
