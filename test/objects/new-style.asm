; Classes without boilerplate: shared tables, chaining, access, objects in place and type tests.
; RUN: %everywhere %t %s
include check.inc

CLASS Shape
    VMETHOD getArea, ABSTRACT
    VMETHOD scale, factor:DWORD
    VMETHOD who
    CMETHOD add, :DWORD                 ; any name will do
  PRIVATE
    Color dd 7
  PROTECTED
    Shade dw 8
    VMETHOD secret
  PUBLIC
    Text db "abc"
Shape ENDS

CLASS Circle, Circ INHERITS Shape
    OVERRIDE getArea
    OVERRIDE who
    Radius dd 1
Circle ENDS
CLASS Ring INHERITS Circle
    OVERRIDE add, ringAdd
    Buffer db 1001 dup (9)
Ring ENDS
CLASS Halo INHERITS Ring
    OVERRIDE who
    VMETHOD glow
Halo ENDS
CLASS Square INHERITS Shape
    OVERRIDE getArea
Square ENDS

CLASS Empty
Empty ENDS
CLASS Zeros
    Many dd 500 dup (?)
Zeros ENDS
CLASS Holder
    Before dd 1
    Inner Circle <>
    VMETHOD who
Holder ENDS

CLASS One
    VMETHOD m0
One ENDS
CLASS Twenty
    FORC letter, <abcdefghijklmnopqrst>
        VMETHOD m&letter
    ENDM
Twenty ENDS

.data
global Halo <>
.code
Shape_Init PROC lpTHIS:XWORD
    note 1
    METHOD lpTHIS, Shape, who           ; the whole template is in place already
    ret
Shape_Init ENDP
Halo_Init PROC lpTHIS:XWORD, radius:DWORD
    SUPER Init
    mov xax, lpTHIS
    mov ecx, radius
    mov [xax].Halo.Radius, ecx
    ret
Halo_Init ENDP
Shape_destructor PROC lpTHIS:XWORD
    note 1
    ret
Shape_destructor ENDP
Halo_destructor PROC lpTHIS:XWORD
    note 4
    SUPER destructor
    ret
Halo_destructor ENDP
Shape_scale PROC lpTHIS:PTR Shape, factor:DWORD
    mov xax, lpTHIS
    imul eax, [xax].Shape.Color, 1
    imul eax, factor
    ret
Shape_scale ENDP
Shape_who PROC lpTHIS:XWORD
    note 0Ah
    ret
Shape_who ENDP
Shape_add PROC lpTHIS:XWORD, x:DWORD
    mov eax, x
    ret
Shape_add ENDP
Shape_secret PROC lpTHIS:XWORD
    mov eax, 100
    ret
Shape_secret ENDP
Shape_plain PROC lpTHIS:XWORD
    mov eax, 1
    ret
Shape_plain ENDP
Circle_getArea PROC lpTHIS:XWORD
    mov xcx, lpTHIS
    imul eax, [xcx].Circle.Radius, 3
    imul eax, [xcx].Circle.Radius
    ret
Circle_getArea ENDP
Circ_who PROC lpTHIS:XWORD
    note 0Bh
    ret
Circ_who ENDP
ringAdd PROC lpTHIS:XWORD, x:DWORD
    mov xcx, lpTHIS
    movzx ecx, [xcx].Ring.Shade
    add x, ecx
    add x, $EAX(lpTHIS, Ring, secret)
    SUPER add, Shape, x
    ret
ringAdd ENDP
Halo_who PROC lpTHIS:XWORD
    note 0Dh
    ret
Halo_who ENDP
Halo_glow PROC lpTHIS:XWORD
    SUPER who
    SUPER Shape.who
    SUPER who, Shape
    SUPER who, Circle
    SUPER plain
    expect eax, 3
    expect $SUPER(Circle.plain), 1
    expect $SUPER(Circle.scale, 2), 14
    ret
Halo_glow ENDP
Square_getArea PROC lpTHIS:XWORD
    ret
Square_getArea ENDP
Holder_Init PROC lpTHIS:XWORD
    mov xax, lpTHIS
    INITOBJECT [xax].Holder.Inner, Circle
    ret
Holder_Init ENDP
Holder_destructor PROC lpTHIS:XWORD
    mov xdx, lpTHIS
    FINIOBJECT [xdx].Holder.Inner
    ret
Holder_destructor ENDP
Holder_who PROC lpTHIS:XWORD
    ret
Holder_who ENDP

main PROC
    LOCAL object:XWORD, circle:Circle, zeros:Zeros
    keep
    expect SIZEOF Empty, @PointerSize
    expect SIZEOF One, 2 * @PointerSize
    expect SIZEOF Twenty, 2 * @PointerSize
    DESTROY $NEW(Empty)
    DESTROY 0

    mov object, $NEW(Halo, 2)
    expectTrace 1Dh
    movzx ecx, [xax].Halo.Buffer[1000]
    expect ecx, 9
    movzx ecx, [xax].Halo.Text[2]
    expect ecx, 'c'
    expect $EAX(object, Shape, getArea), 12
    expect $EAX(object, Shape, add, 1), 109
    expect $EAX(object, Circle, plain), 1
    expect $EAX(object, Halo, plain), 3
    METHOD object, Halo, glow
    expectTrace 0BAABh
    FOR pair, <<Shape, 1>, <Circle, 1>, <Ring, 1>, <Halo, 1>, <Square, 0>, <Holder, 0>, <One, 0>>
        test_ MACRO class_, wanted
            expect $ISA(object, class_), wanted
        ENDM
        test_ pair
    ENDM
    expect $ISA(0, Shape), 0
    DESTROY object
    expectTrace 41h
    kept

    INITOBJECT circle, Circle
    expect $ISA(circle, Halo), 0
    expect $EAX(ADDR circle, Shape, getArea), 3
    FINIOBJECT circle
    expectTrace 1B1h
    INITOBJECT global, Halo, 3
    expect eax, OFFSET global
    expect $EAX(OFFSET global, Halo, getArea), 27
    FINIOBJECT ADDR global
    expectTrace 1D41h
    DESTROY $NEW(Holder)
    expectTrace 1B1h
    mov zeros.Many[1996], 5
    INITOBJECT zeros, Zeros
    expect zeros.Many[1996], 0
    kept
    passed
main ENDP

Ring_plain PROC lpTHIS:XWORD            ; hides Shape's from here, though it comes after its uses
    mov eax, 3
    ret
Ring_plain ENDP
END main
