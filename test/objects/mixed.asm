; Classic and new classes in one hierarchy, either way round.
; RUN: %everywhere %t %s
include check.inc

; classic, new without a constructor, classic, new
Old_destructorPto TYPEDEF PROTO :XWORD
Old_whoPto        TYPEDEF PROTO :XWORD
CLASS Old
    CMETHOD destructor
    CMETHOD who
    One dd ?
Old ENDS
.data
BEGIN_INIT
    dx_ OFFSET oldEnd, OFFSET oldWho
    dd 1
END_INIT

CLASS Young INHERITS Old
    OVERRIDE who
    VMETHOD kind
    Two dd 2
Young ENDS

CLASS Elder
    Young <>
    Three dd ?
Elder ENDS
.data
BEGIN_INIT
    dx_ OFFSET elderEnd
    dd 3
END_INIT

CLASS Last INHERITS Elder
    OVERRIDE kind
    OVERRIDE who
    Four dd 4
Last ENDS

; A template does not mention the table's pointer.
CLASS Both
    VMETHOD kind
    CMETHOD who
    Five dd ?
Both ENDS
.data
BEGIN_INIT
    dx_ 0, OFFSET oldWho
    dd 5
END_INIT

.code
speaks MACRO procedure, digit, chain
    procedure PROC lpTHIS:XWORD
        note digit
        IFNB <chain>
            SUPER chain
        ENDIF
        ret
    procedure ENDP
ENDM
speaks oldEnd, 1
speaks oldWho, 1
speaks Young_destructor, 2, destructor
speaks Young_who, 2, who
speaks Young_kind, 2
speaks elderEnd, 3, destructor
speaks elderWho, 3, who
speaks Last_destructor, 4, destructor
speaks Last_who, 4, who
speaks Last_kind, 4, kind
speaks Both_kind, 5

Old_Init PROC lpTHIS:XWORD, first:DWORD
    SET_CLASS Old
    mov xax, lpTHIS
    mov ecx, first
    add [xax].Old.One, ecx
    ret
Old_Init ENDP
Elder_Init PROC USES xdi lpTHIS:XWORD
    SET_CLASS Elder INHERITS Young, 20
    SetObject xdi, Elder
    OVERRIDE who, elderWho
    ReleaseObject xdi
    ret
Elder_Init ENDP
Last_Init PROC lpTHIS:XWORD
    SUPER Init
    METHOD lpTHIS, Young, kind
    ret
Last_Init ENDP

main PROC
    LOCAL object:XWORD, raw:Elder
    keep
    mov object, $NEW(Young, 10)
    expect [xax].Young.One, 11
    expect [xax].Young.Two, 2
    METHOD object, Old, who
    DESTROY object
    expectTrace 2121h

    mov object, $NEW(Last)
    expectTrace 42h
    expect [xax].Last.One, 21
    expect [xax].Last.Two, 2
    expect [xax].Last.Three, 3
    expect [xax].Last.Four, 4
    expect $ISA(object, Elder), 1
    expect $ISA(object, Last), 1
    METHOD object, Old, who
    DESTROY object
    expectTrace 43214321h

    ; A classic constructor needs no NEWOBJECT before it.
    invoke Elder_Init, ADDR raw
    expect raw.Two, 2
    expect $ISA(raw, Elder), 1
    expect $ISA(raw, Last), 0
    METHOD raw, Elder, kind
    METHOD raw, Elder, who
    FINIOBJECT raw
    expectTrace 2321321h

    mov object, $NEW(Both)
    expect [xax].Both.Five, 5
    METHOD object, Both, kind
    METHOD object, Both, who
    DESTROY object
    expectTrace 51h
    kept
    passed
main ENDP
END main
