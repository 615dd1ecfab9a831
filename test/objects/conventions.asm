; Arguments of every kind reach constructors, methods, SUPER and interfaces in 64-bit code.
; RUN: %expands %s %t.obj -m64 && %link64 %t.obj /out:%t.exe && %wine %t.exe
; RUN: %expands %s %t.o -elf64 && cc -pie -Wl,-z,text %t.o -o %t && %t
; RUN: cc -shared -Wl,-z,text %t.o -o %t.so && cc -shared -fuse-ld=lld -Wl,-z,text %t.o -o %t.so
; RUN: %omasm -nologo -elf64 -DOWN_FREE -I%S/Inputs -Fo%t.o -Fe%t %s && %t
include check.inc

Pair STRUCT
    Whole QWORD ?
    Part  REAL8 ?
Pair ENDS
Large STRUCT
    Items DWORD 7 DUP (?)
Large ENDS

CINTERFACE IMix
    VMETHOD mix, a:REAL4, b:SDWORD, f:REAL8, d:SQWORD, e:Pair, g:Large, h:BYTE, k:REAL8
IMix ENDS
CLASS Base IMPLEMENTS IMix
    CONSTRUCTOR a:REAL4, b:SDWORD, f:REAL8, d:SQWORD, e:Pair, g:Large, h:BYTE, k:REAL8, CANFAIL
    VMETHOD mix, a:REAL4, b:SDWORD, f:REAL8, d:SQWORD, e:Pair, g:Large, h:BYTE, k:REAL8
    VMETHOD digits, :QWORD, :QWORD, :QWORD, :QWORD
    NMETHOD peek, place:PTR, plus:DWORD
    NMETHOD scale, x:REAL8, times:DWORD
    Sum dd 0
Base ENDS
CLASS Derived INHERITS Base
    CONSTRUCTOR a:REAL4, b:SDWORD, f:REAL8, d:SQWORD, e:Pair, g:Large, h:BYTE, k:REAL8, CANFAIL
    OVERRIDE mix
Derived ENDS
CLASS Late
    Value dd 0
Late ENDS

.data
pair  Pair <100, 200.0>
large Large <{1000, 0, 0, 0, 0, 0, 2000}>
minus SBYTE -4
two   REAL8 2.0
IFDEF OWN_FREE                          ; the C library's is another
    free dd 0
ENDIF

.code
Base.mix PROC
    cvtss2sd xmm0, a
    addsd xmm0, f
    addsd xmm0, e.Part
    addsd xmm0, k
    cvtsd2si rax, xmm0
    add rax, d
    add rax, e.Whole
    add eax, b
    add eax, g.Items
    add eax, g.Items[24]
    movzx ecx, h
    add eax, ecx
    add eax, [self].Sum
    ret
Base.mix ENDP
Base.Init PROC
    mov [self].Sum, $EAX(self.mix, a, b, f, d, e, g, h, k)
    ret
Base.Init ENDP
Derived.Init PROC
    mov rax, $SUPER(Init, a, b, f, d, e, g, h, k)
    ret
Derived.Init ENDP
Derived.mix PROC
    SUPER mix, a, b, f, d, e, g, h, k
    inc eax
    ret
Derived.mix ENDP
Base.digits PROC w:QWORD, x:QWORD, y:QWORD, z:QWORD
    xor eax, eax
    FOR part, <w, x, y, z>
        shl rax, 4
        add rax, part
    ENDM
    pcmpeqd xmm1, xmm1
    ret
Base.digits ENDP
Base.peek PROC
    mov rax, place
    mov eax, [rax]
    add eax, plus
    ret
Base.peek ENDP
Base.scale PROC
    cvtsi2sd xmm0, times
    mulsd xmm0, x
    cvtsd2si eax, xmm0
    ret
Base.scale ENDP

take PROC MS_ABI bytes:QWORD
    expect bytes, SIZEOF Late
    lea rax, large
    ret
take ENDP
give PROC MS_ABI memory:PTR
    expect memory, OFFSET large
    ret
give ENDP

; Its result has rubbish above eax, as that of a C function may.
minusOne PROC
    mov rax, 12345678FFFFFFFFh
    ret
minusOne ENDP

main PROC USES rbx
    LOCAL object:PTR Base, count:DWORD
    mov object, $NEW(Derived, 1.0, 2, two, minus, pair, large, 5, 6.0)
    expect [rax].Base.Sum, 3313
    mov edx, 2
    movsd xmm0, two
    movsd xmm1, two
    METHOD $AS(object, IMix), IMix, mix, 1.0, edx, xmm1, minus, pair, large, dl, xmm0
    expect eax, 3313 + 3306

    FOR holder, <rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11>
        FOR other, <rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11>
            IFDIF <holder>, <other>
                mov holder, object
                mov other, 7
                METHOD holder, Base, digits, other, 1, $XAX(holder, Base, digits, 0, 0, 0, other), other
                expect eax, 7177h
            ENDIF
        ENDM
    ENDM

    push 3
    METHOD object.peek, rsp, $EAX(object.peek, rsp, [rsp])
    expect eax, 9
    pop rax
    movsd xmm1, two
    METHOD object.scale, xmm1, $EAX(object.digits, 0, 0, 1, 2)
    expect eax, 36
    movsd xmm1, two
    cvtsi2sd xmm1, $EAX(object.digits, 0, 0, 0, 5)
    expect $EAX(object.scale, xmm1, 2), 10

    ; A name that is yet to come may be an address, or a narrow variable.
    expect $EAX(object.peek, OFFSET later, later), 16
    expect $EAX(object.peek, ADDR later, 1), 9
    DESTROY object

    ; So may a constructor be. An allocator may have the other system's convention.
    IF @Linux
        SET_ALLOCATOR take, give
    ENDIF
    mov rbx, $NEW(Late, two, minus)
    expect [rbx].Late.Value, -2
    DESTROY rbx

    ; $invoke() is as wide as what stands beside it.
    mov count, $invoke(minusOne)
    .IF $invoke(minusOne) != count || count != $invoke(minusOne)
        expect 0, 1
    .ENDIF
    mov rbx, $invoke(minusOne)
    shr rbx, 32
    expect ebx, 12345678h
    passed
main ENDP

Late_Init PROC lpTHIS:PTR, x:REAL8, y:SDWORD
    cvtsd2si eax, x
    add eax, y
    mov rcx, lpTHIS
    mov [rcx].Late.Value, eax
    ret
Late_Init ENDP
.data
later dd 8
END main
