; The assembly half of virtual.cpp.
option casemap:none
include Objects.inc

CLASS Counter
    VMETHOD step, amount:DWORD
    Total dd 0
Counter ENDS
CLASS LeafCounter INHERITS Counter
    OVERRIDE step, leafStep
LeafCounter ENDS

; As on the other side, no loop or method straddles a cache line, which would cost a cycle.
CALLS SEGMENT ALIGN(64) 'CODE'
Counter.step PROC
    mov eax, amount
    xor eax, [self].Total
    ret
Counter.step ENDP

; The same without a frame, as a compiler writes it.
ALIGN 64
leafStep:
    mov eax, esi
    xor eax, [rdi].Counter.Total
    ret

newCounter PROC
    NEWOBJECT Counter
    ret
newCounter ENDP
newLeafCounter PROC
    NEWOBJECT LeafCounter
    ret
newLeafCounter ENDP

callFromAssembly PROC USES rbx r12 r13, object:PTR Counter, times:DWORD
    mov rbx, object
    mov r12d, times
    xor r13d, r13d
    ALIGN 64
    .REPEAT
        add r13d, $EAX(rbx, Counter, step, r12d)
        dec r12d
    .UNTIL ZERO?
    mov eax, r13d
    ret
callFromAssembly ENDP
CALLS ENDS
END
