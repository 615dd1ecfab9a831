; Every operand has the value that it had when its word began. conventions.asm is for 64-bit code.
; RUN: %selfcheck
include check.inc

Triple STRUCT
    a dd ?
    b dd ?
    d dw ?
Triple ENDS

CLASS Box
    CMETHOD pack, :DWORD, :DWORD, :DWORD
    VMETHOD shared, :DWORD, :DWORD, :DWORD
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
    Box_&which PROC lpTHIS:DWORD, x:DWORD, y:DWORD, z:DWORD
        mov eax, lpTHIS
        mov eax, [eax].Box.Value
        FOR part, <x, y, z>
            shl eax, 4
            add eax, part
        ENDM
        mov ecx, -1
        mov edx, -1
        ret
    Box_&which ENDP
ENDM
Box_wide PROC lpTHIS:DWORD, q:QWORD, t:Triple
    movzx eax, t.d
    add eax, t.a
    add eax, t.b
    add eax, DWORD PTR q
    imul eax, DWORD PTR q[4]
    ret
Box_wide ENDP
Box_sum PROC C lpTHIS:DWORD, count:DWORD, values:VARARG
    xor eax, eax
    .WHILE count
        dec count
        mov ecx, count
        add eax, values[ecx*4]
    .ENDW
    ret
Box_sum ENDP
Box_Init PROC lpTHIS:DWORD, value:DWORD
    mov eax, lpTHIS
    mov ecx, value
    mov [eax].Box.Value, ecx
    ret
Box_Init ENDP
Box_destructor PROC lpTHIS:DWORD
    mov eax, lpTHIS
    mov eax, [eax].Box.Value
    ret
Box_destructor ENDP
Box_pascal PROC PASCAL lpTHIS:DWORD, x:DWORD, y:DWORD, z:DWORD
    METHOD lpTHIS, Box, pack, x, y, z
    ret
Box_pascal ENDP
peek PROC pointer:DWORD, plus:DWORD
    mov eax, pointer
    mov eax, [eax]
    add eax, plus
    ret
peek ENDP

.data
box dd 0
.code
everyRegister PROC
    FOR holder, <eax, ecx, edx, ebx, esi, edi, ebp>
        FOR other, <eax, ecx, edx, ebx, esi, edi, ebp>
            IFDIF <holder>, <other>
                FOR which, <pack, shared, direct, later, pascal>
                    mov holder, box
                    mov other, OFFSET cell
                    METHOD holder, Box, which, [other], 2, BYTE PTR [other]
                    expect eax, 9626h
                ENDM
            ENDIF
        ENDM
        mov holder, 4
        NEWOBJECT Box, holder
        mov holder, eax
        DESTROY holder
        expect eax, 4
        mov holder, OFFSET cell
        push $NEW(Box, [holder])
        mov holder, esp
        DESTROY [holder]
        expect eax, 6
        pop eax
    ENDM
    ret
everyRegister ENDP

main PROC
    LOCAL variable:DWORD, place:Box
    mov box, $NEW(Box, 9)
    pushad
    call everyRegister
    popad
    keep

    push box
    push 1
    push 2
    METHOD [esp+8], Box, pack, [esp], DWORD PTR [esp+4], BYTE PTR [esp]
    expect eax, 9212h
    METHOD [esp+8], Box, later, [esp], $EAX([esp+8], Box, sum, 2, [esp], [esp+4]), [esp+4]
    expect eax, 9231h
    expect $invoke(peek, esp, [esp+4]), 3
    expect $invoke(peek, ADDR [esp+4], 10), 11
    add esp, 12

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
    mov edx, box
    METHOD edx, Box, pack, eax, ecx, ADDR [ecx+eax]
    expect eax, 9123h

    METHOD box, Box, wide, big, triple
    expect eax, 62
    mov edx, 2
    mov eax, 3
    METHOD box, Box, wide, edx::eax, triple
    expect eax, 126

    ; Registers keep their values across the forms among the other operands.
    mov eax, box
    mov ecx, 1
    mov edx, 2
    METHOD eax, Box, pack, ecx, $EAX(box, Box, sum, 1, 7), edx
    expect eax, 9172h
    mov ecx, 3
    INITOBJECT place, Box, ecx
    METHOD place, Box, pack, <1>, %1 + 1, 3
    expect eax, 3123h
    lea eax, place
    INITOBJECT eax, Box, $EAX(box, Box, sum, 1, 8)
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

Box_later PROC C lpTHIS:DWORD, x:DWORD, y:DWORD, z:DWORD
    METHOD lpTHIS, Box, pack, x, y, z
    ret
Box_later ENDP
.data
forward dd 1000
END main
