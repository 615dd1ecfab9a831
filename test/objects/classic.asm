; The classic model, four classes deep, with an interface.
; RUN: %everywhere %t %s
include check.inc

A_Init         PROTO :XWORD, :DWORD
Aa_destructorPto TYPEDEF PROTO :XWORD
Aa_getPto      TYPEDEF PROTO :XWORD
Aa_whoPto      TYPEDEF PROTO :XWORD
Aa_minusPto    TYPEDEF PROTO :XWORD, :DWORD, :DWORD
CLASS A, Aa
    CMETHOD destructor
    CMETHOD get
    CMETHOD who
    CMETHOD minus
    Value dd ?
    Small db ?, ?, ?
A ENDS
.data
BEGIN_INIT
    dx_ OFFSET endA, OFFSET getA, OFFSET whoA, OFFSET minusA
    dd 5
    db 1, 2, 3
END_INIT

CLASS B
    A <>
    Second dd ?
B ENDS
.data
begin_init
    dx_ OFFSET endB
    dd 22
end_init

Third_growPto TYPEDEF PROTO :XWORD
CLASS Third
    B <>
    CMETHOD grow
    Large dd 100 dup (?)
    Untouched dd ?
Third ENDS
.data
BEGIN_INIT                              ; short by one member
    dx_ OFFSET endThird, OFFSET growThird
    dd 100 dup (33)
END_INIT

CLASS D
    Third <>
D ENDS
.data
BEGIN_INIT
    dx_ OFFSET endD
END_INIT

Sp_destructorPto TYPEDEF PROTO :XWORD
Sp_speakPto      TYPEDEF PROTO :XWORD, :DWORD
SET_INTERFACE Speaker, Sp
Speaker STRUC
    CMETHOD destructor
    CMETHOD speak
Speaker ENDS
CLASS Dog
    Speaker <>
    Legs dd ?
Dog ENDS
.data
BEGIN_INIT
    dx_ OFFSET endDog
    dd 4
END_INIT

; The destructor's slot is the first, whatever its name.
Odd_Init PROTO :XWORD
Odd_killPto TYPEDEF PROTO :XWORD
CLASS Odd
    CMETHOD kill
    Seven dd ?
Odd ENDS
.data
BEGIN_INIT
    dx_ OFFSET endA
    dd 7
END_INIT

.code
; These come before the OVERRIDEs that tell whose they are.
whoD PROC lpTHIS:XWORD
    note 0Dh
    SUPER who                           ; not Third's, which has none, but B's
    ret
whoD ENDP
getD PROC lpTHIS:XWORD
    add $SUPER(get), 1000               ; declared three classes up
    ret
getD ENDP
whoB PROC lpTHIS:XWORD
    note 0Bh
    super who
    ret
whoB ENDP

A_Init PROC USES xsi lpTHIS:XWORD, first:DWORD
    mov eax, 111
    mov edx, 222
    SET_CLASS A
    expect eax, 111
    expect edx, 222
    SetObject xsi, A
    expect [xsi].Value, 5
    mov eax, first
    mov [xsi].Value, eax
    ReleaseObject xsi
    note 1
    ret
A_Init ENDP
B_Init PROC USES xbx lpTHIS:XWORD
    mov ecx, 40
    set_class B INHERITS A, ecx
    mov eax, 1
    mov ecx, 2
    mov edx, 3
    stc
    SetObject xbx, B
    override who, whoB
    sbb ebx, ebx
    expect ebx, -1
    expect eax, 1
    expect ecx, 2
    expect edx, 3
    ReleaseObject xbx
    note 2
    ret
B_Init ENDP
Third_Init PROC lpTHIS:XWORD
    SET_CLASS Third INHERITS B
    note 3
    ret
Third_Init ENDP
D_Init PROC USES xdi lpTHIS:XWORD
    SET_CLASS D INHERITS Third
    mov xdi, lpTHIS
    ASSUME xdi:PTR D
    OVERRIDE who, whoD
    OVERRIDE get, OFFSET getD
    ASSUME xdi:NOTHING
    note 4
    ret
D_Init ENDP
Dog_Init PROC USES xdi lpTHIS:XWORD
    SET_CLASS Dog INHERITS INTERFACE Speaker
    SetObject xdi, Dog
    OVERRIDE speak, bark
    ReleaseObject xdi
    ret
Dog_Init ENDP
Odd_Init PROC lpTHIS:XWORD
    SET_CLASS Odd
    ret
Odd_Init ENDP

endA PROC lpTHIS:XWORD
    note 1
    mov eax, 77
    ret
endA ENDP
FOR pair, <<endB, 2>, <endThird, 3>, <endD, 4>, <endDog, 9>>
    chained MACRO procedure, digit
        procedure PROC lpTHIS:XWORD
            note digit
            SUPER destructor
            ret
        procedure ENDP
    ENDM
    chained pair
ENDM
getA PROC lpTHIS:XWORD
    mov xax, lpTHIS
    mov eax, [xax].A.Value
    ret
getA ENDP
whoA PROC lpTHIS:XWORD
    note 0Ah
    ret
whoA ENDP
minusA PROC lpTHIS:XWORD, x:DWORD, y:DWORD
    mov eax, x
    sub eax, y
    ret
minusA ENDP
growThird PROC lpTHIS:XWORD
    ret
growThird ENDP
bark PROC lpTHIS:XWORD, times:DWORD
    mov xax, lpTHIS
    mov eax, [xax].Dog.Legs
    imul eax, times
    ret
bark ENDP
twice PROC x:DWORD
    imul eax, x, 2
    ret
twice ENDP

main PROC
    LOCAL object:XWORD, place:D
    keep
    expect A_initend, 7 + 4 * @PointerSize
    expect A_initsize, A_initend
    expect B_initend, 4 + @PointerSize
    expect B_initsize, 4
    expect D_initsize, 0
    expect DWORD PTR B_initdata[@PointerSize], 22
    expect SIZEOF Odd, 4 + @PointerSize

    NEWOBJECT D
    mov object, xax
    expectTrace 1234h
    expect [xax].D.Value, 40
    expect [xax].D.Second, 22
    expect [xax].D.Large[396], 33
    movzx ecx, [xax].D.Small[2]
    expect ecx, 3
    METHOD object, A, who
    expectTrace 0DBAh
    expect $EAX(object, B, get), 1040
    method object, D, minus,
           9,
           4
    expect eax, 5
    mov xdx, object
    invoke [xdx].D.minus, xdx, 8, 1     ; a slot has its method's type
    expect eax, 7
    expect $DESTROY(object), 77
    expectTrace 4321h
    kept

    mov place.Untouched, 99
    invoke D_Init, ADDR place
    expect place.Untouched, 99
    mov trace, 0

    newobject Dog
    mov object, xax
    expect $EAX(object, Speaker, speak, 3), 12
    destroy object
    expectTrace 9
    DESTROY $NEW(Odd)
    expectTrace 1
    expect $invoke(twice, $invoke(twice, 5)), 20
    kept

    ; An OVERRIDE changes one object.
    mov xbx, $NEW(A, 1)
    mov xdi, $NEW(A, 2)
    ASSUME xdi:PTR A
    lea xax, endA
    mov object, xax
    OVERRIDE get, object
    ASSUME xdi:NOTHING
    expect $EAX(xdi, A, get), 77
    expect $EBX(xbx, A, get), 1
    expect ebx, 1

    ; The model has declared what it calls, and a later PROTO agrees.
    IF @Windows
        invoke HeapAlloc, $invoke(GetProcessHeap), 0, 16
        HeapAlloc PROTO :XWORD, :DWORD, :PTR
    ENDIF
    include OBJECTS.INC
    include \masm32\include\Objects.inc
    passed
main ENDP
END main
