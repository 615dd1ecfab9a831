; RUN: %everywhere %t %s
include check.inc
include Closures.inc

CINTERFACE ICpp THISCALL
    VMETHOD times, :DWORD
ICpp ENDS
CLASS Counter IMPLEMENTS ICpp
    CMETHOD add, :DWORD
    VMETHOD get
    Count dd 1
Counter ENDS

Takes0 TYPEDEF PROTO
Takes1 TYPEDEF PROTO :DWORD
Takes2 TYPEDEF PROTO :DWORD, :DWORD
Takes3 TYPEDEF PROTO :DWORD, :DWORD, :DWORD
FOR count, <0, 1, 2, 3>
    PointerTo&count TYPEDEF PTR Takes&count
ENDM

; Calls a closure, which in 32-bit code must remove its own arguments.
apply MACRO closure, arguments:VARARG
    count = 0
    FOR argument, <arguments>
        IFNB <argument>
            count = count + 1
        ENDIF
    ENDM
    mov xax, closure
    mov callee, xax
    IF count
        invoke @CatStr(<PointerTo>, %count) PTR callee, arguments
    ELSE
        invoke PointerTo0 PTR callee
    ENDIF
ENDM

.data
pointer dx_ three
self    dx_ 0
callee  dx_ 0
.code
FOR pair, <<three, STDCALL>, <threeC, C>>
    define MACRO procedure, language
        procedure PROC language x:DWORD, y:DWORD, z:DWORD
            imul eax, x, 16
            add eax, y
            shl eax, 4
            add eax, z
            mov edx, 77
            ret
        procedure ENDP
    ENDM
    define pair
ENDM
seven PROC a1:DWORD, a2:DWORD, a3:DWORD, a4:DWORD, a5:DWORD, a6:DWORD, a7:DWORD
    xor eax, eax
    FOR digit, <a1, a2, a3, a4, a5, a6, a7>
        shl eax, 4
        add eax, digit
    ENDM
    ret
seven ENDP
freesItself PROC x:DWORD, y:DWORD
    FREECLOSURE self
    mov self, $BIND(seven, 7)           ; takes the same record
    mov eax, y
    ret
freesItself ENDP
Counter_add PROC lpTHIS:PTR, amount:DWORD
    mov xcx, lpTHIS
    mov eax, amount
    add [xcx].Counter.Count, eax
    ret
Counter_add ENDP
Counter_get PROC lpTHIS:PTR
    mov xax, lpTHIS
    mov eax, [xax].Counter.Count
    ret
Counter_get ENDP
Counter_times PROC lpTHIS:PTR, factor:DWORD
    imul $EAX(lpTHIS, Counter, get), factor
    ret
Counter_times ENDP

main PROC
    LOCAL f:PTR, g:PTR, h:PTR, counter:PTR
    keep
    mov eax, 42
    mov f, $CONSTANT(eax)
    apply f, 0
    expect eax, 42
    FREECLOSURE f
    FREECLOSURE f
    FREECLOSURE 0
    expect $CONSTANT(1), f              ; it is reused, once
    mov g, $CONSTANT(1)
    sub xax, f
    .IF ZERO?
        note 1
    .ENDIF
    expectTrace 0

    FOR target, <three, threeC, pointer, OFFSET three, later>
        mov f, $BIND(target, 3)
        apply f, 1, 2, 3
        expect eax, 123h
        mov ecx, 4
        mov f, $BIND(target, 3, ecx)
        apply f, 5, 6
        expect eax, 456h
        expect edx, 77
        mov g, $BIND(f, 2, 7, 8)
        apply g
        expect eax, 478h
        FREECLOSURE g
        apply f, 0, 0                   ; which has left f alone
        expect eax, 400h
        kept
    ENDM
    mov f, $BIND(seven, 7, 1, 2, 3, 4, 5, 6)
    apply f, 7
    expect eax, 1234567h
    FREECLOSURE f
    expect $BIND(0, 1, 1), 0

    mov f, $CURRY(threeC, 3)
    apply f, 1
    mov g, xax
    apply g, 2
    mov h, xax
    apply g, 9
    apply xax, 9
    expect eax, 199h
    FREECLOSURE g
    FREECLOSURE f
    apply h, 3
    expect eax, 123h
    apply h, 4
    expect eax, 124h
    mov xax, $CURRY(seven, 7)
    FOR digit, <7, 6, 5, 4, 3, 2, 1>
        apply xax, digit
    ENDM
    expect eax, 7654321h
    apply $CURRY($CONSTANT(5), 1), 0
    expect eax, 5
    mov self, $BIND(freesItself, 2, 0)
    apply self, 6
    expect eax, 6
    kept

    mov counter, $NEW(Counter)
    apply $DELEGATE(counter, Counter, add), 4
    apply $DELEGATE(counter, Counter, get)
    expect eax, 5
    apply $DELEGATE(counter, Counter, times), 3
    expect eax, 15
    apply $DELEGATE($AS(counter, Counter, ICpp), ICpp, times), 4
    expect eax, 20
    apply $DELEGATE(counter, Counter, plain), 1, 2
    expect eax, 512h
    kept
    passed
main ENDP

later PROC x:DWORD, y:DWORD, z:DWORD
    invoke three, x, y, z
    ret
later ENDP
Counter_plain PROC lpTHIS:PTR, y:DWORD, z:DWORD
    invoke three, $EAX(lpTHIS, Counter, get), y, z
    ret
Counter_plain ENDP
END main
