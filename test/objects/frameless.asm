; The words in a procedure without a frame, with VARARG, large objects and a class named like a
; function of the C library.
; RUN: %everywhere %t %s
include check.inc
CINTERFACE ILog
    VMETHOD log, n:DWORD, rest:VARARG
ILog ENDS
CLASS Free IMPLEMENTS ILog
    VMETHOD log, n:DWORD, rest:VARARG
    VMETHOD id, n:DWORD
    NMETHOD two, a:DWORD, b:DWORD
    Big dd 300 dup (5)
    Zero dd 3 dup (?)
Free ENDS
CLASS Z
    Many dd 500 dup (?)
Z ENDS
.code
Free.log PROC
    mov eax, n
    IF @Windows
        add eax, DWORD PTR rest[@PointerSize]
    ELSE                                ; System V leaves it in its register
        add eax, ecx
    ENDIF
    ret
Free.log ENDP
Free.id PROC
    mov eax, n
    xor ecx, ecx
    ret
Free.id ENDP
Free.two PROC USES xbx
    imul eax, a, 10
    add eax, b
    ret
Free.two ENDP
bare PROC
    push xbx
    mov xbx, $NEW(Free)
    METHOD xbx, Free, two, $ESI(xbx, Free, id, 1), $EDI(xbx, Free, id, 2)
    expect eax, 12
    expect $EAX($AS(xbx, Free, ILog), ILog, log, 1, 2, 30, 1.5), 31
    expect [xbx].Free.Big[1196], 5
    mov xax, $ALLOCATE(100)
    FREEMEMORY xax
    DESTROY xbx
    DESTROY $NEW(Z)
    pop xbx
    ret
bare ENDP
main PROC
    call bare
    passed
main ENDP
END main
