; A closure of 64-bit code is 16 bytes of code and a record of 64 bytes.
;
; The code is `lea r10, record` and `jmp [r10]`. As in ClosurePool.inc, it is written once, and
; making or freeing a closure changes only its record. ClosureThunks.cpp writes the entries.

omasm@runner EQU 0                      ; the routine that the code jumps to; null when it is free
omasm@target EQU 8                      ; the function; when it is free, the next free record
omasm@home   EQU 16                     ; the pool that it came from
omasm@values EQU 24                     ; points to them: within the record, or on the heap
omasm@code   EQU 24                     ; in its place when it is free: the closure
omasm@within EQU 32                     ; room for 32 bytes of values

; A pool is the first record of its first block. Taking its list of free records locks it.
omasm@first  EQU 8
omasm@taken  EQU 1                      ; what stands there meanwhile

IF @Windows
GetProcessHeap PROTO
SwitchToThread PROTO
ENDIF

; Takes the list of the pool at RBX, into RAX. Storing a list unlocks the pool.
omasm@lockPool:
    sub rsp, 40
    .allocstack 40
    .endprolog
omasm@tryLock:
    mov eax, omasm@taken
    xchg rax, [rbx+omasm@first]
    cmp rax, omasm@taken
    jne omasm@locked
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

; Gives the closure at R12, whose record is at R13, to the pool at RBX with the list in RAX.
omasm@returnToPool:
    mov [r13+omasm@target], rax
    mov [r13+omasm@code], r12
    mov [rbx+omasm@first], r13
    ret
