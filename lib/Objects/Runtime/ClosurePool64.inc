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
omasm@length EQU 32                     ; in their place: the records in its list, from it on
omasm@nextList EQU 40                   ; and, if that list is the pool's, the pool's next

; A block is what VirtualAlloc reserves at the least: three pages of code, twelve of records, and
; one for caches.
omasm@perBlock  EQU 768
omasm@codeSize  EQU 16 * omasm@perBlock
omasm@blockSize EQU 10000h

; A pool is the first record of its first block. It has a stack of lists of free records, and taking
; that locks it.
omasm@first  EQU 8
omasm@taken  EQU 1                      ; what stands there meanwhile

; A lock costs more than all the rest of making a closure. So a thread has a cache with one list, of
; a block's length at most, and trades whole lists with the pool. The thread's pointer is hashed to
; one of 64 caches. A thread that finds another's there takes and gives single records.
omasm@caches EQU 64 * omasm@perBlock    ; from the pool
omasm@owner  EQU 0                      ; and the list is at omasm@first
omasm@hash   EQU -61C8864Fh             ; Knuth's multiplier, 2^32 over the golden ratio

IF @Windows
GetProcessHeap PROTO
SwitchToThread PROTO
ENDIF

; Takes the first list of the pool at RBX, into RAX. Storing one unlocks the pool.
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

; Gives the list of free records at R11 to its pool.
omasm@giveList:
    push rbx
    .pushreg rbx
    push r12
    .pushreg r12
    sub rsp, 40
    .allocstack 40
    .endprolog
    mov r12, r11
    mov rbx, [r12+omasm@home]
    call omasm@lockPool
    mov [r12+omasm@nextList], rax
    mov [rbx+omasm@first], r12
    add rsp, 40
    .beginepilog
    pop r12
    pop rbx
    ret
