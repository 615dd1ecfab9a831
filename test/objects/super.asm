; Which class a PROC belongs to, and where its SUPER leads.
; RUN: %everywhere %t %s
include check.inc

Top_destructorPto TYPEDEF PROTO :XWORD
Top_whoPto        TYPEDEF PROTO :XWORD
CLASS Top
    CMETHOD destructor
    CMETHOD who
Top ENDS
.data
BEGIN_INIT
    dx_ 0, OFFSET one
END_INIT
CLASS Middle
    Top <>
Middle ENDS
CLASS Bottom, Bot
    Middle <>
Bottom ENDS
.data
BEGIN_INIT Middle
    dx_ OFFSET Bottom_misnamed
END_INIT

; Pto types need no template, and no destructor's slot written out.
Typed_getPto  TYPEDEF PROTO :XWORD
Typed_sizePto TYPEDEF PROTO :XWORD, :DWORD
CLASS Typed
    CMETHOD get
    VMETHOD size
Typed ENDS
CLASS Sized INHERITS Typed
Sized ENDS

.code
gives MACRO procedure, value
    procedure PROC lpTHIS:XWORD
        mov xax, value
        ret
    procedure ENDP
ENDM
gives one, 1
gives two, 2
gives Typed_get, 3
Typed_size PROC lpTHIS:XWORD, bytes:DWORD
    mov eax, bytes
    ret
Typed_size ENDP
Sized_ask PROC lpTHIS:XWORD
    SUPER size, Typed                   ; the count makes Typed an argument here: its size
    push xax
    SUPER size, Typed, 100
    pop xcx
    add eax, ecx
    ret
Sized_ask ENDP

Top_Init PROC lpTHIS:XWORD
    SET_CLASS Top
    SetObject xcx, Top
    OVERRIDE who, two
    ReleaseObject xcx
    ret
Top_Init ENDP

; Middle's SUPER gives 1, from the template of the parent that declares the method. Bottom's gives 2,
; from the nearest constructor that overrides it.
Bottom_Init PROC lpTHIS:XWORD
    SET_CLASS Bottom INHERITS Middle
    ret
Bottom_Init ENDP
gives afterBottom, <$SUPER(who)>
Middle_Init PROC lpTHIS:XWORD
    SET_CLASS Middle INHERITS Top
    ret
Middle_Init ENDP
gives afterMiddle, <$SUPER(who)>
gives Bot_named, <$SUPER(who)>
gives BottomLine, <$SUPER(who)>
gives Bottom_misnamed, <$SUPER(who)>
gives Bottom_qualified, <$SUPER(Top.who)>

main:
    mov xbx, $NEW(Bottom)
    expect $invoke(afterBottom, xbx), 2
    expect $invoke(afterMiddle, xbx), 1
    expect $invoke(Bot_named, xbx), 2
    expect $invoke(BottomLine, xbx), 2
    expect $invoke(Bottom_misnamed, xbx), 1
    expect $EAX(xbx, Bottom, qualified), 1
    mov xbx, $NEW(Sized)
    expect $EAX(xbx, Typed, get), 3
    expect $EAX(xbx, Sized, ask), 100 + 3 * @PointerSize
    DESTROY xbx
    passed
END main
