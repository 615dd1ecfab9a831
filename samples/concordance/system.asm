; All that the program asks of the system.
include concordance.inc

.data
live DWORD 0

.code
; The usual allocator, with a count.
SET_ALLOCATOR
allocate PROC bytes:PTR
    .IF $ALLOCATE(bytes)
        inc live
    .ENDIF
    ret
allocate ENDP

release PROC memory:PTR
    dec live
    FREEMEMORY memory
    ret
release ENDP
SET_ALLOCATOR allocate, release

liveAllocations PROC
    mov eax, live
    ret
liveAllocations ENDP

IF @Linux
    include linux.inc
ELSE
    include windows.inc
ENDIF
END
