; Makes closures, and runs them. ClosurePool.inc describes what one is.

; A block is what VirtualAlloc reserves at the least: three pages of code, then twelve of records.
omasm@perBlock  EQU 1536
omasm@codeSize  EQU 8 * omasm@perBlock
omasm@blockSize EQU 40 * omasm@perBlock

COMM omasm@knownPool:DWORD

HeapAlloc PROTO STDCALL :DWORD, :DWORD, :DWORD
VirtualAlloc PROTO STDCALL :DWORD, :DWORD, :DWORD, :DWORD
VirtualProtect PROTO STDCALL :DWORD, :DWORD, :DWORD, :DWORD
VirtualFree PROTO STDCALL :DWORD, :DWORD, :DWORD
VirtualQuery PROTO STDCALL :DWORD, :DWORD, :DWORD
FlushInstructionCache PROTO STDCALL :DWORD, :DWORD, :DWORD

; Gives, in ESI, the first of a new block's closures, or null. They are linked as free ones of the
; pool at EBX. If that is null, their first record becomes the pool. Changes EDI.
omasm@newBlock:
    push 4                              ; PAGE_READWRITE
    push 3000h                          ; MEM_COMMIT and MEM_RESERVE
    push omasm@blockSize
    push 0
    call VirtualAlloc
    mov esi, eax
    test eax, eax
    jz omasm@blockDone
    lea edi, [esi+omasm@codeSize]
    mov edx, edi
    test ebx, ebx
    jnz omasm@writeCode
    mov ebx, edi
omasm@writeCode:
    mov BYTE PTR [eax], 0B8h            ; mov eax, record
    mov DWORD PTR [eax+4], 0CC20FF00h   ; jmp [eax], and an int 3
    mov DWORD PTR [eax+1], edi
    add eax, 8
    mov DWORD PTR [edi+omasm@target], eax
    mov DWORD PTR [edi+omasm@home], ebx
    add edi, 32
    cmp eax, edx
    jb omasm@writeCode
    mov DWORD PTR [edi-32+omasm@target], 0
    push eax                            ; room for the old protection
    push esp
    push 20h                            ; PAGE_EXECUTE_READ
    push omasm@codeSize
    push esi
    call VirtualProtect
    pop ecx
    test eax, eax
    jz omasm@dropBlock
    push omasm@codeSize
    push esi
    push -1                             ; this process
    call FlushInstructionCache
omasm@blockDone:
    ret
omasm@dropBlock:
    push 8000h                          ; MEM_RELEASE
    push 0
    push esi
    call VirtualFree
    xor esi, esi
    ret

; Gives the process's pool in EBX, or null. It outlasts the DLL that has made it, so each module
; seeks it once, among the regions that look like the code of a block. Changes ESI and EDI.
omasm@findPool:
    sub esp, 28                         ; MEMORY_BASIC_INFORMATION
    xor esi, esi
omasm@queryRegion:
    mov eax, esp
    push 28
    push eax
    push esi
    call VirtualQuery
    test eax, eax
    jz omasm@makePool
    cmp DWORD PTR [esp+4], esi          ; AllocationBase
    jne omasm@nextRegion
    cmp DWORD PTR [esp+12], omasm@codeSize
    jne omasm@nextRegion
    cmp DWORD PTR [esp+20], 20h         ; Protect: PAGE_EXECUTE_READ
    jne omasm@nextRegion
    lea ebx, [esi+omasm@codeSize]
    cmp DWORD PTR [esi+1], ebx
    jne omasm@nextRegion
    cmp DWORD PTR [ebx+omasm@home], ebx
    je omasm@poolFound
omasm@nextRegion:
    add esi, DWORD PTR [esp+12]         ; RegionSize
    jnc omasm@queryRegion
omasm@makePool:
    xor ebx, ebx
    call omasm@newBlock
    test esi, esi
    jnz omasm@poolFound
    xor ebx, ebx
omasm@poolFound:
    mov omasm@knownPool, ebx
    add esp, 28
    ret

; Gives a function of one argument that returns the value. stdcall: value.
omasm@constant:
    push DWORD PTR [esp+4]
    push 1
    push 1
    mov edx, OFFSET omasm@runConstant
    push edx
    call omasm@make
    add esp, 16
    ret 4

; Both give a closure, or null. cdecl: function, open arguments, count of values, values.
omasm@curry:
    mov edx, OFFSET omasm@runStage
    cmp DWORD PTR [esp+8], 1
    ja omasm@make
omasm@bind:
    mov edx, OFFSET omasm@runBound
omasm@make:                             ; with the entry in EDX
    push ebp
    mov ebp, esp
    push ebx
    push esi
    push edi
    push edx
    mov esi, DWORD PTR [ebp+8]
    test esi, esi                       ; the failure to make one closure carries over to the next
    jz omasm@made
    mov ebx, omasm@knownPool
    test ebx, ebx
    jnz omasm@poolKnown
    call omasm@findPool
    xor esi, esi
    test ebx, ebx
    jz omasm@made
omasm@poolKnown:
    call omasm@lockPool
    mov esi, DWORD PTR [ebx+omasm@first]
    test esi, esi
    jnz omasm@takeClosure
    call omasm@newBlock
    test esi, esi
    jnz omasm@takeClosure
    mov DWORD PTR [ebx+omasm@lock], 0
    jmp omasm@made
omasm@takeClosure:
    mov edi, DWORD PTR [esi+1]
    mov eax, DWORD PTR [edi+omasm@target]
    mov DWORD PTR [ebx+omasm@first], eax
    mov DWORD PTR [ebx+omasm@lock], 0

    lea eax, [edi+omasm@values]
    mov ecx, DWORD PTR [ebp+16]
    cmp ecx, 4
    jbe omasm@fillRecord
    shl ecx, 2
    push ecx
    push 0
    call GetProcessHeap
    push eax
    call HeapAlloc
    mov DWORD PTR [edi+omasm@values], eax
    mov ecx, DWORD PTR [ebp+16]
    test eax, eax
    jnz omasm@fillRecord
    call omasm@returnToPool
    xor esi, esi
    jmp omasm@made
omasm@fillRecord:
    mov WORD PTR [edi+omasm@bound], cx
    jmp omasm@nextValue
omasm@storeValue:
    mov edx, DWORD PTR [ebp+20+ecx*4]
    mov DWORD PTR [eax+ecx*4], edx
omasm@nextValue:
    sub ecx, 1
    jnc omasm@storeValue
    mov eax, DWORD PTR [ebp+8]
    mov DWORD PTR [edi+omasm@target], eax
    mov eax, DWORD PTR [ebp+12]
    mov WORD PTR [edi+omasm@open], ax
    mov eax, DWORD PTR [esp]
    mov DWORD PTR [edi+omasm@entry], eax
omasm@made:
    mov eax, esi
    pop edx
    pop edi
    pop esi
    pop ebx
    pop ebp
    ret

; The entries. Each starts with the record in EAX, and the closure's own arguments on the stack.

; Gives the value.
omasm@runConstant:
    mov eax, DWORD PTR [eax+omasm@values]
    ret 4

; A stage of a curried function makes the next one, with one value more.
omasm@runStage:
    push ebp
    mov ebp, esp
    push DWORD PTR [ebp+8]
    jmp omasm@pushValues

; Calls the function with the values, and then the arguments.
omasm@runBound:
    push ebp
    mov ebp, esp
    movzx ecx, WORD PTR [eax+omasm@open]
    push ecx                            ; the function may free this very closure
    jmp omasm@nextArgument
omasm@pushArgument:
    push DWORD PTR [ebp+8+ecx*4]
omasm@nextArgument:
    sub ecx, 1
    jnc omasm@pushArgument

omasm@pushValues:
    lea edx, [eax+omasm@values]
    movzx ecx, WORD PTR [eax+omasm@bound]
    cmp ecx, 4
    jbe omasm@nextBound
    mov edx, DWORD PTR [edx]
    jmp omasm@nextBound
omasm@pushBound:
    push DWORD PTR [edx+ecx*4]
omasm@nextBound:
    sub ecx, 1
    jnc omasm@pushBound
    cmp DWORD PTR [eax+omasm@entry], OFFSET omasm@runStage
    je omasm@makeStage
    call DWORD PTR [eax+omasm@target]
    ; Move the return address over the arguments. The frame undoes whatever the function left.
    mov ecx, DWORD PTR [ebp-4]
    lea ecx, [ebp+4+ecx*4]
    push DWORD PTR [ebp+4]
    pop DWORD PTR [ecx]
    mov ebp, DWORD PTR [ebp]
    mov esp, ecx
    ret
omasm@makeStage:
    movzx ecx, WORD PTR [eax+omasm@bound]
    inc ecx
    push ecx
    movzx ecx, WORD PTR [eax+omasm@open]
    dec ecx
    push ecx
    push DWORD PTR [eax+omasm@target]
    call omasm@curry
    leave
    ret 4
