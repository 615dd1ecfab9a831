; The calls of `$` forms run where their line needs them, innermost first, then left to right.
; RUN: %everywhere %t %s
include check.inc

CLASS Counter
    CMETHOD next
    CMETHOD echo_, :DWORD
    CMETHOD self
    Count dd 0
Counter ENDS

.code
Counter_next PROC lpTHIS:XWORD
    mov xcx, lpTHIS
    inc [xcx].Counter.Count
    mov eax, [xcx].Counter.Count
    mov edx, -1
    ret
Counter_next ENDP
Counter_echo_ PROC lpTHIS:XWORD, digit:DWORD
    mov eax, digit
    note eax
    mov ecx, -1
    mov edx, -1
    ret
Counter_echo_ ENDP
Counter_self PROC lpTHIS:XWORD
    mov xax, lpTHIS
    ret
Counter_self ENDP
Counter_pack PROC lpTHIS:XWORD, x:DWORD, y:DWORD, z:DWORD
    imul eax, x, 16
    add eax, y
    shl eax, 4
    add eax, z
    ret
Counter_pack ENDP

main PROC
    LOCAL n:XWORD
    mov n, $NEW(Counter)
    keep
    METHOD $XAX($XAX(n, Counter, self), Counter, self), Counter, pack,
           $EAX(n, Counter, echo_, 1), $EAX(n, Counter, echo_, $EAX(n, Counter, echo_, 2)), $EAX(n, Counter, echo_, 3)
    expect eax, 123h
    expectTrace 1223h
    invoke Counter_pack, n, $EAX(n, Counter, echo_, 4), $EAX(n, Counter, echo_, 5), $EAX(n, Counter, echo_, 6)
    expect eax, 456h
    expectTrace 456h
    push 7
    push 8
    .IF $EAX(n, Counter, echo_, [xsp]) <= $EAX(n, Counter, echo_, [xsp+@PointerSize])
        note 0Fh
    .ENDIF
    add xsp, 2 * @PointerSize
    expectTrace 87h
    kept

    invoke Counter_pack, n, $ESI(n, Counter, echo_, 1), $EAX(n, Counter, echo_, 2), $EDI(n, Counter, echo_, 3)
    expect eax, 123h
    IF @Windows                         ; on Linux, the later calls may change them
        expect esi, 1
        expect edi, 3
    ENDIF
    expectTrace 123h
    keep

    .WHILE $EAX(n, Counter, next) < 5 && trace != 0FFh
        .CONTINUE .IF eax == 2
        note eax
    .ENDW
    expectTrace 134h
    .REPEAT
        note 1
    .UNTIL $EAX(n, Counter, next) == 8
    expectTrace 111h

    FOR chosen, <1, 2, 3, 4>
        .IF $EAX(n, Counter, echo_, 1) == chosen
            note 0Ah
        .ELSEIF $EAX(n, Counter, echo_, 2) == chosen
            .IF eax
                note 0Bh
            .ENDIF
        .ELSEIF $EAX(n, Counter, echo_, 3) == chosen
            note 0Ch
        .ELSE
            note 0Dh
        .ENDIF
        mov eax, trace
        expect eax, @CatStr(<0>, @SubStr(<001A012B123C123D>, chosen * 4 - 3, 4), <h>)
        mov trace, 0
    ENDM

    more TEXTEQU <$EAX(n, Counter, next)>
    .WHILE more != 11
        note 2
    .ENDW
    expectTrace 22h
again: cmp $EAX(n, Counter, next), 14
    jb again
    mov eax, more
    expect eax, 15
    kept
    passed
main ENDP
END main
