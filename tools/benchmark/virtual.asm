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

.code
ALIGN 16
Counter.step PROC
    mov eax, amount
    xor eax, [self].Total
    ret
Counter.step ENDP

; The same without a frame, as a compiler writes it.
ALIGN 16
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
    ALIGN 16
    .REPEAT
        add r13d, $EAX(rbx, Counter, step, r12d)
        dec r12d
    .UNTIL ZERO?
    mov eax, r13d
    ret
callFromAssembly ENDP
END
