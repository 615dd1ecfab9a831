; CINTERFACE and IMPLEMENTS. test/samples has the programs that meet real COM and C++.
; RUN: %everywhere %t %s
include check.inc

OfOne      TYPEDEF PROTO :PTR
OfTwo      TYPEDEF PROTO :PTR, :DWORD
Entry      TYPEDEF PTR OfOne
EntryOfTwo TYPEDEF PTR OfTwo

CINTERFACE IBase
    VMETHOD id
IBase ENDS
CINTERFACE IMore INHERITS IBase
    CMETHOD minus, :DWORD, :DWORD
    VMETHOD shared
IMore ENDS
CINTERFACE ICpp THISCALL
    VMETHOD id
    VMETHOD times, factor:DWORD
ICpp ENDS
CINTERFACE ICppMore INHERITS ICpp
    VMETHOD third, :DWORD
ICppMore ENDS

CLASS Thing IMPLEMENTS IMore, ICppMore
    VMETHOD shared
    Value dd 5
Thing ENDS
CLASS Other INHERITS Thing
    OVERRIDE id
    OVERRIDE shared
Other ENDS

.code
Thing_id PROC lpTHIS:XWORD
    mov xax, lpTHIS
    ret
Thing_id ENDP
Thing_minus PROC C lpTHIS:XWORD, x:DWORD, y:DWORD
    mov eax, x
    sub eax, y
    ret
Thing_minus ENDP
Thing_shared PROC lpTHIS:XWORD
    mov eax, 1
    ret
Thing_shared ENDP
Thing_times PROC lpTHIS:XWORD, factor:DWORD
    mov xax, lpTHIS
    mov eax, [xax].Thing.Value
    imul eax, factor
    ret
Thing_times ENDP
Thing_third PROC lpTHIS:XWORD, x:DWORD
    METHOD lpTHIS, Thing, times, x
    ret
Thing_third ENDP
Other_id PROC lpTHIS:XWORD
    inc $SUPER(id)
    ret
Other_id ENDP
Other_shared PROC lpTHIS:XWORD
    mov eax, 2
    ret
Other_shared ENDP

main PROC
    LOCAL thing:XWORD, other:XWORD, face:XWORD
    keep
    expect SIZEOF Thing, 4 + 4 * @PointerSize
    expect SIZEOF Other, SIZEOF Thing
    mov thing, $NEW(Thing)
    mov other, $NEW(Other)
    expect $AS(0, Thing, ICpp), 0

    mov face, $AS(thing, Thing, IMore)
    expect $AS(thing, Thing, IBase), face
    expect $EAX(face, IBase, id), thing
    expect $EAX(face, IMore, minus, 9, 2), 7
    expect $EAX(face, IMore, shared), 1
    mov xax, face                       ; as C would call it
    mov xax, [xax]
    invoke Entry PTR [xax], face
    expect eax, thing

    mov face, $AS(other, Thing, ICppMore)
    mov ecx, 3
    expect $EAX(face, ICpp, times, ecx), 15
    mov xcx, face                       ; as C++ would
    mov xax, [xcx]
    IF @PointerSize EQ 4
        push 4
        call DWORD PTR [eax+8]
    ELSE
        invoke EntryOfTwo PTR [rax+16], rcx, 4
    ENDIF
    expect eax, 20
    expect $EAX($AS(other, Other, IMore), IMore, shared), 2
    inc other
    dec $EAX(face, ICppMore, id)
    dec other
    expect eax, other
    dec $EAX(other, Thing, id)          ; through the class, it is still virtual
    expect eax, other
    kept
    passed
main ENDP
END main
