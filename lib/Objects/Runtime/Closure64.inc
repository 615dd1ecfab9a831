; Makes the closures of 64-bit code. ClosurePool64.inc describes what one is.

omasm@loadsR10 EQU 158D4Ch              ; the first three bytes of `lea r10, record`

COMM omasm$knownPool:QWORD

IF @Windows
HeapAlloc PROTO :PTR, :DWORD, :QWORD
VirtualAlloc PROTO :PTR, :QWORD, :DWORD, :DWORD
VirtualProtect PROTO :PTR, :QWORD, :DWORD, :PTR
VirtualFree PROTO :PTR, :QWORD, :DWORD
VirtualQuery PROTO :PTR, :PTR, :QWORD
FlushInstructionCache PROTO :PTR, :PTR, :QWORD
ELSE
malloc PROTO :QWORD
omasm@mapsName db "/proc/self/maps", 0
ENDIF

; Gives, in R12, a new block, or null. Its records are linked as free ones of the pool at RBX. If
; that is null, the first of them becomes the pool.
omasm@newBlock:
    sub rsp, 40
    .allocstack 40
    .endprolog
    xor r12d, r12d
IF @Windows
    xor ecx, ecx
    mov edx, omasm@blockSize
    mov r8d, 3000h                      ; MEM_COMMIT and MEM_RESERVE
    mov r9d, 4                          ; PAGE_READWRITE
    call VirtualAlloc
ELSE
    xor edi, edi
    mov esi, omasm@blockSize
    mov edx, 3                          ; PROT_READ and PROT_WRITE
    mov r10d, 22h                       ; MAP_PRIVATE and MAP_ANONYMOUS
    mov r8, -1
    xor r9d, r9d
    mov eax, 9                          ; mmap
    syscall
ENDIF
    test rax, rax
    jle omasm@blockDone
    mov r12, rax
    lea rcx, [r12+omasm@codeSize]
    mov edx, omasm@perBlock
    test rbx, rbx
    cmovz rbx, rcx
omasm@writeCode:
    lea r8, [rcx-7]
    sub r8, rax
    mov DWORD PTR [rax], omasm@loadsR10
    mov DWORD PTR [rax+3], r8d
    mov DWORD PTR [rax+7], 0CC22FF41h   ; jmp [r10], and an int 3
    mov [rcx+omasm@code], rax
    mov [rcx+omasm@home], rbx
    mov [rcx+omasm@length], edx
    add rax, 16
    add rcx, 64
    mov [rcx-64+omasm@target], rcx
    dec edx
    jnz omasm@writeCode
    mov QWORD PTR [rcx-64+omasm@target], 0
IF @Windows
    mov rcx, r12
    mov edx, omasm@codeSize
    mov r8d, 20h                        ; PAGE_EXECUTE_READ
    lea r9, [rsp+32]
    call VirtualProtect
    test eax, eax
    jz omasm@dropBlock
    mov rcx, -1                         ; this process
    mov rdx, r12
    mov r8d, omasm@codeSize
    call FlushInstructionCache
    jmp omasm@blockDone
omasm@dropBlock:
    mov rcx, r12
    xor edx, edx
    mov r8d, 8000h                      ; MEM_RELEASE
    call VirtualFree
ELSE
    mov rdi, r12
    mov esi, omasm@codeSize
    mov edx, 5                          ; PROT_READ and PROT_EXEC
    mov eax, 10                         ; mprotect
    syscall
    test eax, eax
    jz omasm@blockDone
    mov esi, omasm@blockSize
    mov eax, 11                         ; munmap
    syscall
ENDIF
    xor r12d, r12d
omasm@blockDone:
    add rsp, 40
    .beginepilog
    ret

; Sets RBX to the pool, if the code at R12, which is as long as a block's, has it in its block.
omasm@takePool:
    mov rax, (omasm@codeSize - 7) * 1000000h + omasm@loadsR10 + 4100000000000000h
    cmp rax, [r12]
    jne omasm@noPool
    lea rax, [r12+omasm@codeSize]
    cmp rax, [rax+omasm@home]
    cmove rbx, rax
omasm@noPool:
    ret

; Gives the process's pool in RBX, which is null at first, or null. It outlasts the library that has
; made it, so each module seeks it once, among the regions of code. Changes R12 and R13.
omasm@findPool:
IF @Windows
    sub rsp, 88                         ; with a MEMORY_BASIC_INFORMATION at 32
    .allocstack 88
    .endprolog
    xor r12d, r12d
omasm@queryRegion:
    mov rcx, r12
    lea rdx, [rsp+32]
    mov r8d, 48
    call VirtualQuery
    test rax, rax
    jz omasm@searched
    cmp QWORD PTR [rsp+56], omasm@codeSize ; RegionSize
    jne omasm@nextRegion
    cmp DWORD PTR [rsp+68], 20h         ; Protect: PAGE_EXECUTE_READ
    jne omasm@nextRegion
    call omasm@takePool
omasm@nextRegion:
    add r12, [rsp+56]
    test rbx, rbx
    jz omasm@queryRegion
ELSE
    sub rsp, 1032                       ; a buffer, and the count of bytes in it
    .allocstack 1032
    .endprolog
    lea rdi, omasm@mapsName
    mov esi, 80000h                     ; O_RDONLY and O_CLOEXEC
    mov eax, 2                          ; open
    syscall
    mov edi, eax
    test eax, eax
    js omasm@searched
    xor r8d, r8d                        ; the last four characters; a line is "start-end r-xp ..."
    xor r9d, r9d                        ; the number that is being read
    xor r10d, r10d                      ; the blanks in the line so far
omasm@readMaps:
    mov rsi, rsp
    mov edx, 1024
    xor eax, eax                        ; read
    syscall
    lea rdx, [rsp+rax]
    test rax, rax
    jle omasm@closeMaps
omasm@nextCharacter:
    cmp rsi, rdx
    je omasm@readMaps
    xor eax, eax
    lodsb
    shl r8d, 8
    mov r8b, al
    cmp al, 0Ah
    jne omasm@withinLine
    xor r9d, r9d
    xor r10d, r10d
    jmp omasm@nextCharacter
omasm@withinLine:
    cmp al, ' '
    jne omasm@withinField
    inc r10d
    cmp r10d, 2
    jne omasm@nextCharacter
    cmp r8d, '-xp '
    jne omasm@nextCharacter
    cmp r13b, 'r'
    jne omasm@nextCharacter
    sub r9, r12
    cmp r9, omasm@codeSize
    jne omasm@nextCharacter
    call omasm@takePool
    test rbx, rbx
    jz omasm@nextCharacter
    jmp omasm@closeMaps
omasm@withinField:
    test r10d, r10d
    jz omasm@withinRange
    cmp r8w, ' r'
    cmove r13d, eax
    jmp omasm@nextCharacter
omasm@withinRange:
    xor r13d, r13d
    cmp al, '-'
    jne omasm@hexadecimalDigit
    mov r12, r9
    xor r9d, r9d
    jmp omasm@nextCharacter
omasm@hexadecimalDigit:
    lea ecx, [rax-'a'+10]
    sub al, '0'
    cmp al, 9
    cmova eax, ecx
    shl r9, 4
    or r9, rax
    jmp omasm@nextCharacter
omasm@closeMaps:
    mov eax, 3                          ; close
    syscall
ENDIF
omasm@searched:
    test rbx, rbx
    jnz omasm@poolFound
    call omasm@newBlock
    test r12, r12
    cmovz rbx, r12
omasm@poolFound:
    xor eax, eax                        ; it stays as the first thread to come here sets it
    lock cmpxchg omasm$knownPool, rbx
    cmovnz rbx, rax
IF @Windows
    add rsp, 88
ELSE
    add rsp, 1032
ENDIF
    .beginepilog
    ret

; Gives a closure with room for values within its record, which is in R11, if the thread's cache has
; one. Else it gives null, with the thread in R11 and, if the pool is known, the cache that it may
; claim in R10. Changes no argument. ClosureThunks.cpp inlines it, which saves a sixth of the time.
omasm@takeAtOnce:
    mov r10, omasm$knownPool
    test r10, r10
    jz omasm@noneAtOnce
IF @Windows
    mov r11, gs:[30h]
ELSE
    mov r11, fs:[0]
ENDIF
    imul eax, r11d, omasm@hash
    shr eax, 26
    shl eax, 6
    lea r10, [r10+rax+omasm@caches]
    cmp r11, [r10+omasm@owner]
    jne omasm@noneAtOnce
    mov rax, [r10+omasm@first]
    test rax, rax
    jz omasm@noneAtOnce
    mov r11, rax
    mov rax, [r11+omasm@target]
    mov [r10+omasm@first], rax
    mov rax, [r11+omasm@code]
    lea r10, [r11+omasm@within]
    mov [r11+omasm@values], r10
    ret
omasm@noneAtOnce:
    xor eax, eax
    ret

; Goes on where that has failed. It takes a list from the pool at RBX, and gives its first closure,
; with the record in R11, or null. The rest fills the cache, or else goes back. Changes R12 and R13.
omasm@takeFromPool:
    sub rsp, 40
    .allocstack 40
    .endprolog
    xor eax, eax
    lock cmpxchg [r10+omasm@owner], r11
    xor r13d, r13d
    cmp r11, [r10+omasm@owner]
    cmove r13, r10
    call omasm@lockPool
    mov r12, rax
    test rax, rax
    jz omasm@unlockPool
    mov rax, [r12+omasm@nextList]
omasm@unlockPool:
    mov [rbx+omasm@first], rax
    test r12, r12
    jnz omasm@listTaken
    call omasm@newBlock
    xor eax, eax
    test r12, r12
    jz omasm@tookFromPool
    add r12, omasm@codeSize
omasm@listTaken:
    mov r11, [r12+omasm@target]
    test r13, r13
    jnz omasm@fillCache
    test r11, r11
    jz omasm@restKept
    call omasm@giveList
    jmp omasm@restKept
omasm@fillCache:
    mov [r13+omasm@first], r11
omasm@restKept:
    mov r11, r12
    mov rax, [r11+omasm@code]
omasm@tookFromPool:
    add rsp, 40
    .beginepilog
    ret

; The entry of a constant.
omasm@runConstant:
    mov rax, [r10+omasm@within]
    ret

; Gives a function of one argument that returns this one's.
omasm@constant:
    sub rsp, 40
    .allocstack 40
    .endprolog
IF @Windows
    mov [rsp+32], rcx
ELSE
    mov [rsp+32], rdi
ENDIF
    lea r10, omasm@runConstant
    mov rcx, r10
    lea rax, [rsp+32]
    mov edx, 8
    xor r8d, r8d
    call omasm@make
    add rsp, 40
    .beginepilog
    ret

; Gives a closure, or null, with the entry in R10 and the function in RCX. Its values are the R8D
; bytes at R11, and then the EDX bytes at RAX. It keeps what the system's convention does.
omasm@make:
    push rbx
    .pushreg rbx
    push r12
    .pushreg r12
    push r13
    .pushreg r13
    sub rsp, 80
    .allocstack 80
    .endprolog
    mov [rsp+32], r10
    mov [rsp+40], rcx
    mov [rsp+48], r11
    mov [rsp+56], rax
    mov [rsp+64], r8d
    mov [rsp+72], edx
    mov r12, rcx
    test rcx, rcx                       ; the failure to make one closure carries over to the next
    jz omasm@made
    mov rbx, omasm$knownPool
    test rbx, rbx
    jnz omasm@poolKnown
    call omasm@findPool
    xor r12d, r12d
    test rbx, rbx
    jz omasm@made
omasm@poolKnown:
    call omasm@takeAtOnce
    test rax, rax
    jnz omasm@closureTaken
    call omasm@takeFromPool
omasm@closureTaken:
    mov r12, rax
    mov r13, r11
    test rax, rax
    jz omasm@made

    lea rax, [r13+omasm@within]
    mov ecx, [rsp+64]
    add ecx, [rsp+72]
    cmp ecx, 32
    jbe omasm@fillRecord
IF @Windows
    mov [rsp+76], ecx
    call GetProcessHeap
    mov rcx, rax
    xor edx, edx
    mov r8d, [rsp+76]
    call HeapAlloc
ELSE
    mov edi, ecx
    call malloc
ENDIF
    test rax, rax
    jnz omasm@fillRecord
    mov [r13+omasm@code], r12
    mov DWORD PTR [r13+omasm@length], 1
    mov [r13+omasm@target], rax
    mov r11, r13
    call omasm@giveList
    xor r12d, r12d
    jmp omasm@made
omasm@fillRecord:
    mov [r13+omasm@values], rax
    mov rdx, [rsp+48]
    mov ecx, [rsp+64]
    call omasm@copyValues
    mov rdx, [rsp+56]
    mov ecx, [rsp+72]
    call omasm@copyValues
    mov rax, [rsp+40]
    mov [r13+omasm@target], rax
    mov rax, [rsp+32]
    mov [r13+omasm@runner], rax
omasm@made:
    mov rax, r12
    add rsp, 80
    .beginepilog
    pop r13
    pop r12
    pop rbx
    ret

; Copies ECX bytes, in whole words, from RDX to RAX, and moves both past them.
omasm@copyValues:
    sub ecx, 8
    jc omasm@valuesCopied
    mov r8, [rdx]
    mov [rax], r8
    add rdx, 8
    add rax, 8
    jmp omasm@copyValues
omasm@valuesCopied:
    ret
