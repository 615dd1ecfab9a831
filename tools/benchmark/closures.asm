; omasm's side of closures.cpp.
include Closures.inc

.code
sum PROC bound:QWORD, open:QWORD
    mov rax, bound
    add rax, open
    ret
sum ENDP

makeAdders PROC USES rbx r12 r13, adders:PTR, count:QWORD, value:QWORD
    mov rbx, adders
    mov r12, count
    mov r13, value
    .REPEAT
        mov [rbx+r12*8-8], $BIND(sum, 2, r13)
        dec r12
    .UNTIL ZERO?
    ret
makeAdders ENDP

freeAdders PROC USES rbx r12, adders:PTR, count:QWORD
    mov rbx, adders
    mov r12, count
    .REPEAT
        FREECLOSURE [rbx+r12*8-8]
        dec r12
    .UNTIL ZERO?
    ret
freeAdders ENDP

makeAndFreeAdders PROC USES rbx, count:QWORD
    mov rbx, count
    .REPEAT
        FREECLOSURE $BIND(sum, 2, rbx)
        dec rbx
    .UNTIL ZERO?
    ret
makeAndFreeAdders ENDP
END
