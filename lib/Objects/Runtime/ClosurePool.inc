; A closure is eight bytes of code and a record of 32 bytes.
;
; The code is `mov eax, record` and `jmp [eax]`. It is the same whatever the closure does, so a
; whole block's code is written once, made executable, and never touched again. Making or freeing a
; closure changes only its record, which lies in a page that is not executable.

omasm@entry  EQU 0                      ; the routine that the code jumps to; null when it is free
omasm@target EQU 4                      ; the function; when it is free, the next free closure
omasm@open   EQU 8                      ; a word: the arguments still to come
omasm@bound  EQU 10                     ; a word: the values that it holds
omasm@home   EQU 12                     ; the pool that it came from
omasm@values EQU 16                     ; up to four values, or a pointer to more on the heap

omasm@lock   EQU 0                      ; of a pool, which is the first record of its first block
omasm@first  EQU 4                      ; its first free closure

GetProcessHeap PROTO STDCALL
SwitchToThread PROTO STDCALL

; Locks the pool at EBX. Storing 0 unlocks it.
omasm@waitForPool:
    call SwitchToThread
omasm@lockPool:
    mov eax, 1
    xchg eax, DWORD PTR [ebx+omasm@lock]
    test eax, eax
    jnz omasm@waitForPool
    ret

; Gives the closure at ESI, whose record is at EDI, back to the pool at EBX.
omasm@returnToPool:
    call omasm@lockPool
    mov eax, DWORD PTR [ebx+omasm@first]
    mov DWORD PTR [edi+omasm@target], eax
    mov DWORD PTR [ebx+omasm@first], esi
    mov DWORD PTR [ebx+omasm@lock], 0
    ret
