; A closure of 64-bit code is 16 bytes of code and a record of 64 bytes.
;
; The code is `lea r10, record` and `jmp [r10]`. As in ClosurePool.inc, it is written once, and
; making or freeing a closure changes only its record. ClosureThunks.cpp writes the entries.

omasm@entry  EQU 0                      ; the routine that the code jumps to; null when it is free
omasm@target EQU 8                      ; the function; when it is free, the next free closure
omasm@home   EQU 16                     ; the pool that it came from
omasm@values EQU 24                     ; points to them: within the record, or on the heap
omasm@within EQU 32                     ; room for 32 bytes of them

omasm@lock   EQU 0                      ; of a pool, which is the first record of its first block
omasm@first  EQU 8                      ; its first free closure

IF @Windows
GetProcessHeap PROTO
SwitchToThread PROTO
ENDIF

; Locks the pool at RBX. Storing 0 unlocks it. Keeps RSI and RDI.
omasm@lockPool:
    sub rsp, 40
    .allocstack 40
    .endprolog
omasm@tryLock:
    mov eax, 1
    xchg eax, DWORD PTR [rbx+omasm@lock]
    test eax, eax
    jz omasm@locked
IF @Windows
    call SwitchToThread
ELSE
    mov eax, 24                         ; sched_yield
    syscall
ENDIF
    jmp omasm@tryLock
omasm@locked:
    add rsp, 40
    .beginepilog
    ret

; Gives the closure at R12, whose record is at R13, back to the pool at RBX, and unlocks that.
omasm@returnToPool:
    mov rax, [rbx+omasm@first]
    mov [r13+omasm@target], rax
    mov [rbx+omasm@first], r12
    mov DWORD PTR [rbx+omasm@lock], 0
    ret
