; Every operand has the value that it had when its word began.
; System V has no place for a VARARG parameter, so conventions.asm stands in for this on Linux.
; RUN: %selfcheck
; RUN: %expands %s %t.obj -m64 && %link64 %t.obj /entry:main /out:%t.exe && %wine %t.exe
include check.inc

Triple STRUCT
    a dd ?
    b dd ?
    d dw ?
Triple ENDS

CLASS Box
    CMETHOD pack, :DWORD, :DWORD, :XWORD
    VMETHOD shared, :DWORD, :DWORD, :XWORD
    VMETHOD wide, :QWORD, :Triple
    VMETHOD sum, count:DWORD, values:VARARG
    Value dd 0
Box ENDS

.data
word16   dw 0FFFEh
signed8  sbyte -3
big      dq 100000002h
triple   Triple <10, 20, 30>
cell     dd 6

.code
; Gives 0Vxyzh, where V is the object's value.
FOR which, <pack, shared, direct>
    Box_&which PROC lpTHIS:PTR, x:DWORD, y:DWORD, z:XWORD
        mov xax, lpTHIS
        mov eax, [xax].Box.Value
        FOR part, <x, y, z>
            shl eax, 4
            add eax, DWORD PTR part
        ENDM
        mov ecx, -1
        mov edx, -1
        ret
    Box_&which ENDP
ENDM
Box_wide PROC lpTHIS:PTR, q:QWORD, t:Triple
    movzx eax, t.d
    add eax, t.a
    add eax, t.b
    add eax, DWORD PTR q
    imul eax, DWORD PTR q[4]
    ret
Box_wide ENDP
Box_sum PROC C lpTHIS:PTR, count:DWORD, values:VARARG
    xor eax, eax
    .WHILE count
        dec count
        mov ecx, count
        add eax, DWORD PTR values[xcx*@PointerSize]
    .ENDW
    ret
Box_sum ENDP
Box_Init PROC lpTHIS:PTR, value:XWORD
    mov xax, lpTHIS
    mov xcx, value
    mov [xax].Box.Value, ecx
    ret
Box_Init ENDP
Box_destructor PROC lpTHIS:PTR
    mov xax, lpTHIS
    mov eax, [xax].Box.Value
    ret
Box_destructor ENDP
Box_pascal PROC PASCAL lpTHIS:PTR, x:DWORD, y:DWORD, z:XWORD
    METHOD lpTHIS, Box, pack, x, y, z
    ret
Box_pascal ENDP
peek PROC pointer:PTR, plus:DWORD
    mov xax, pointer
    mov eax, [xax]
    add eax, plus
    ret
peek ENDP

.data
box PTR 0
.code
everyRegister PROC
    FOR holder, <xax, xcx, xdx, xbx, xsi, xdi, xbp>
        FOR other, <xax, xcx, xdx, xbx, xsi, xdi, xbp>
            IFDIF <holder>, <other>
                FOR which, <pack, shared, direct, later, pascal>
                    mov holder, box
                    lea other, cell
                    METHOD holder, Box, which, [other], 2, BYTE PTR [other]
                    expect eax, 9626h
                ENDM
            ENDIF
        ENDM
        mov holder, 4
        NEWOBJECT Box, holder
        mov holder, xax
        DESTROY holder
        expect eax, 4
        lea holder, cell
        push $NEW(Box, [holder])
        mov holder, xsp
        DESTROY [holder]
        expect eax, 6
        pop xax
    ENDM
    ret
everyRegister ENDP

main PROC
    LOCAL variable:DWORD, place:Box
    mov box, $NEW(Box, 9)
    push xbp
    push xbx
    call everyRegister
    pop xbx
    pop xbp
    keep

    push box
    push 1
    push 2
    METHOD [xsp+2*@PointerSize], Box, pack, [xsp], DWORD PTR [xsp+@PointerSize], BYTE PTR [xsp]
    expect eax, 9212h
    METHOD [xsp+2*@PointerSize], Box, later, DWORD PTR [xsp], $EAX([xsp+2*@PointerSize], Box, sum, 2, DWORD PTR [xsp], DWORD PTR [xsp+@PointerSize]), [xsp+@PointerSize]
    expect eax, 9231h
    expect $invoke(peek, xsp, [xsp+@PointerSize]), 3
    expect $invoke(peek, ADDR [xsp+@PointerSize], 10), 11
    add xsp, 3 * @PointerSize

    ; With no register free, an address or a byte still needs one.
    mov variable, 5
    mov eax, 1
    mov ecx, 2
    mov edx, 3
    METHOD box, Box, sum, 7, eax, ecx, edx, word16, signed8, dl, forward
    expect eax, 1 + 2 + 3 + 0FFFEh - 3 + 3 + 1000
    mov eax, 7
    expect $invoke(peek, ADDR variable, eax), 12
    mov eax, 1
    mov ecx, 2
    mov xdx, box
    METHOD xdx, Box, pack, eax, ecx, ADDR [xcx+xax]
    expect eax, 9123h

    METHOD box, Box, wide, big, triple
    expect eax, 62
    IF @PointerSize EQ 4
        mov edx, 2
        mov eax, 3
        METHOD box, Box, wide, edx::eax, triple
        expect eax, 126
    ENDIF

    ; Registers keep their values across the forms among the other operands.
    mov xax, box
    mov ecx, 1
    mov edx, 2
    METHOD xax, Box, pack, ecx, $EAX(box, Box, sum, 1, 7), edx
    expect eax, 9172h
    mov ecx, 3
    INITOBJECT place, Box, ecx
    METHOD place, Box, pack, <1>, %1 + 1, 3
    expect eax, 3123h
    lea xax, place
    INITOBJECT xax, Box, $EAX(box, Box, sum, 1, 8)
    expect place.Value, 8

    digit MACRO value
        METHOD box, Box, sum, 1, value
        EXITM <eax>
    ENDM
    mov ecx, 3
    METHOD box, Box, pack, digit(1), digit(2), ecx
    expect eax, 9123h

    pair TEXTEQU <4, 5>
    kind TEXTEQU <Box>
    METHOD box, kind, pack, pair, 6
    expect eax, 9456h
    passOn MACRO object, rest:VARARG
        METHOD object, Box, sum, rest
    ENDM
    passOn box, 0
    expect eax, 0
    kept
    passed
main ENDP

Box_later PROC C lpTHIS:PTR, x:DWORD, y:DWORD, z:XWORD
    METHOD lpTHIS, Box, pack, x, y, z
    ret
Box_later ENDP
.data
forward dd 1000
END main
