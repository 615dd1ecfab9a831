; Closures through prototypes, on every target: arguments of each kind move to their new places.
; RUN: %everywhere %t %s
include check.inc
include Closures.inc

Triple STRUCT
    a DWORD ?
    b DWORD ?
    d DWORD ?
Triple ENDS
Large STRUCT
    first DWORD ?
          DWORD 8 dup (?)
    last  DWORD ?
Large ENDS

Nullary TYPEDEF PROTO
Unary   TYPEDEF PROTO :DWORD
Binary  TYPEDEF PROTO :DWORD, :DWORD
Eight   TYPEDEF PROTO :DWORD, :DWORD, :DWORD, :DWORD, :DWORD, :DWORD, :DWORD, :DWORD
Rest    TYPEDEF PROTO :REAL4, :Triple, :REAL8, :Large
Scaler  TYPEDEF PROTO :REAL8, :DWORD

CLASS Counter
    VMETHOD scale, factor:REAL8, extra:DWORD
    NMETHOD get
    Count DWORD 5
Counter ENDS

.data
triple Triple <3, 0, 4>
large  Large <6, , 7>
two    REAL4 2.0
five   REAL8 5.0
self_  PTR Unary 0

.code
; Both append a hexadecimal digit to eax.
digit MACRO value
    shl eax, 4
    add eax, value
ENDM
realDigit MACRO value
    fld value
    fistp whole
    digit whole
ENDM

eight PROC a1:DWORD, a2:DWORD, a3:DWORD, a4:DWORD, a5:DWORD, a6:DWORD, a7:DWORD, a8:DWORD
    xor eax, eax
    FOR each, <a1, a2, a3, a4, a5, a6, a7, a8>
        digit each
    ENDM
    ret
eight ENDP

mixed PROC i:DWORD, x:REAL4, t:Triple, y:REAL8, l:Large
    LOCAL whole:DWORD
    mov eax, i
    realDigit x
    digit t.a
    digit t.d
    realDigit y
    digit l.first
    digit l.last
    ret
mixed ENDP

freesItself PROC x:DWORD, y:DWORD
    FREECLOSURE self_
    mov self_, $BIND(eight, 8, 0, 0, 0, 0, 0, 0, 0) ; takes the same record
    mov eax, x
    digit y
    ret
freesItself ENDP

Counter.scale PROC
    LOCAL whole:DWORD
    mov eax, [self].Count
    realDigit factor
    digit extra
    ret
Counter.scale ENDP

Counter.get PROC
    mov eax, [self].Count
    ret
Counter.get ENDP

main PROC
    LOCAL f0:PTR Nullary, f1:PTR Unary, g1:PTR Unary, f2:PTR Binary, f8:PTR Eight, rest:PTR Rest
    LOCAL scaler:PTR Scaler, counter:PTR Counter, plain:PTR
    keep
    mov f1, $CONSTANT(42)
    INVOKE f1, 0
    expect eax, 42
    FREECLOSURE f1
    FREECLOSURE f1
    FREECLOSURE 0
    mov xax, $CONSTANT(1)
    expect eax, f1             ; it is reused, once
    sub $CONSTANT(1), f1
    setz al
    movzx eax, al
    expect eax, 0
    mov xax, $BIND(0, 1, 1)
    expect eax, 0

    mov f8, $BIND(eight, 8)
    INVOKE f8, 1, 2, 3, 4, 5, 6, 7, 8
    expect eax, 12345678h
    mov ecx, 2
    mov edx, 1
    mov f2, $BIND(f8, 8, edx, ecx, 3, 4, 5, 6)
    INVOKE f2, 7, 8
    expect eax, 12345678h
    mov xax, f2
    mov plain, xax
    mov f1, $BIND(plain, 2, 9)
    INVOKE f1, 0Ah
    expect eax, 1234569Ah
    FREECLOSURE f1
    FREECLOSURE f2
    mov f1, $BIND(later, 2, 3)
    INVOKE f1, 4
    expect eax, 34h
    kept

    mov rest, $BIND(mixed, 5, 1)
    INVOKE rest, two, triple, five, large
    expect eax, 1234567h
    mov f0, $BIND(mixed, 5, 9, 8.0, triple, 1.0, large)
    mov triple.a, 0                     ; it has a copy
    INVOKE f0
    expect eax, 9834167h
    FREECLOSURE f0

    mov f1, $CURRY(eight, 8)
    FOR each, <8, 7, 6, 5, 4, 3, 2>
        mov g1, $invoke(f1, each)
        FREECLOSURE f1
        mov xax, g1
        mov f1, xax
    ENDM
    INVOKE f1, 1
    expect eax, 87654321h
    INVOKE f1, 0
    expect eax, 87654320h
    mov self_, $BIND(freesItself, 2, 1)
    INVOKE self_, 6
    expect eax, 16h

IF @PointerSize EQ 8                    ; a stage takes one argument, whatever its type
    mov plain, $CURRY(mixed, 5)
    FOR each, <<DWORD, 1>, <REAL4, 2.0>, <Triple, triple>, <REAL8, 5.0>, <Large, large>>
        stage MACRO kind, value
            takes&kind TYPEDEF PROTO :kind
            to&kind TYPEDEF PTR takes&kind
            INVOKE to&kind PTR plain, value
            mov plain, rax
        ENDM
        stage each
    ENDM
    expect eax, 1204567h
ENDIF

    mov counter, $NEW(Counter)
    mov scaler, $DELEGATE(counter.scale)
    INVOKE scaler, five, 7
    expect eax, 557h
    mov f0, $DELEGATE(counter.get)
    INVOKE f0
    expect eax, 5
    kept
    passed
main ENDP

later PROC x:DWORD, y:DWORD
    mov eax, x
    digit y
    ret
later ENDP
END main
