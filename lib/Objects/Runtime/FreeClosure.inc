HeapFree PROTO STDCALL :DWORD, :DWORD, :DWORD

; Frees the closure in EAX, unless it is null or free already.
omasm@freeClosure:
    push ebx
    push esi
    push edi
    test eax, eax
    jz omasm@closureFreed
    mov esi, eax
    mov edi, DWORD PTR [esi+1]
    cmp DWORD PTR [edi+omasm@entry], 0
    je omasm@closureFreed
    mov DWORD PTR [edi+omasm@entry], 0
    cmp WORD PTR [edi+omasm@bound], 4
    jbe omasm@valuesFreed
    push DWORD PTR [edi+omasm@values]
    push 0
    call GetProcessHeap
    push eax
    call HeapFree
omasm@valuesFreed:
    mov ebx, DWORD PTR [edi+omasm@home]
    call omasm@returnToPool
omasm@closureFreed:
    pop edi
    pop esi
    pop ebx
    ret
