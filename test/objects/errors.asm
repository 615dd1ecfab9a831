; Each misuse that is plain at its own line gives one error there.
; RUN: not %omasm /nologo /c /Fo%t.obj %s | FileCheck %s --implicit-check-not=': error'
; RUN: not %omasm /nologo /c -m64 /Fo%t.obj %s | FileCheck %s --implicit-check-not=': error'
.386
.model flat, stdcall
option casemap:none
include Objects.inc
include Closures.inc

CINTERFACE IRun
    VMETHOD run
; CHECK: ([[#@LINE+1]]) : error A2955: word is out of place : a CINTERFACE has only methods
    Field dd ?
IRun ENDS
CLASS Shape
    VMETHOD getArea
    CMETHOD scale, :DWORD
; CHECK: ([[#@LINE+1]]) : error A2956: wrong operands : a parameter is written name:TYPE or :TYPE
    VMETHOD draw, ABSTRAKT
; CHECK: ([[#@LINE+1]]) : error A2006: undefined symbol : DWROD
    VMETHOD move, :DWROD
; CHECK: ([[#@LINE+1]]) : error A2955: word is out of place : OVERRIDE in the class that declares
    OVERRIDE scale
; CHECK: ([[#@LINE+1]]) : error A2955: word is out of place : Shape is still open
CLASS Inner
Shape ENDS
CLASS Circle INHERITS Shape
; CHECK: ([[#@LINE+2]]) : error A2952: no such method : Circle.getAria
; CHECK: note: did you mean 'getArea'?
    OVERRIDE getAria
; CHECK: ([[#@LINE+2]]) : error A2005: symbol redefinition : getArea
; CHECK: note: write OVERRIDE
    VMETHOD getArea
    OVERRIDE scale
; CHECK: ([[#@LINE+1]]) : error A2005: symbol redefinition : scale
    OVERRIDE scale
Circle ENDS
; CHECK: ([[#@LINE+2]]) : error A2951: not a class : Shap
; CHECK: note: did you mean 'Shape'?
CLASS Square INHERITS Shap
    Side dd ?
Square ENDS
; CHECK: ([[#@LINE+1]]) : error A2958: wrong base class : IRun
CLASS Runner INHERITS IRun
Runner ENDS
; CHECK: ([[#@LINE+1]]) : error A2958: wrong base class : Shape
CLASS Copier IMPLEMENTS Shape
Copier ENDS
; CHECK: ([[#@LINE+1]]) : error A2955: word is out of place : CMETHOD belongs between CLASS and ENDS
CMETHOD stray
; CHECK: ([[#@LINE+1]]) : error A2955: word is out of place : PRIVATE belongs between CLASS and ENDS
PRIVATE

.code
two PROC x:PTR, y:PTR
    LOCAL big:QWORD, small:PTR
; CHECK: ([[#@LINE+2]]) : error A2951: not a class : Circel
; CHECK: note: did you mean 'Circle'?
    NEWOBJECT Circel
; CHECK: ([[#@LINE+1]]) : error A2959: cannot create an object of an abstract class : IRun is an interface
    NEWOBJECT IRun
; CHECK: ([[#@LINE+1]]) : error A2956: wrong operands : write object.method, or object, class, method
    METHOD x, Shape
; CHECK: ([[#@LINE+1]]) : error A2956: wrong operands : an argument is missing between commas
    METHOD x, , Shape, getArea
; CHECK: ([[#@LINE+1]]) : error A2953: wrong number of arguments : Shape.scale takes 1, not 2
    METHOD x, Shape, scale, 1, 2
; CHECK: ([[#@LINE+1]]) : error A2953: wrong number of arguments : Shape.scale takes 1, not 0
    .IF $EAX(x, Shape, scale) == 1
    .ENDIF
; CHECK: ([[#@LINE+1]]) : error A2954: operand has the wrong size : big {{takes 8 bytes, not 4|does not fit}}
    METHOD x, Shape, scale, big
; CHECK: ([[#@LINE+1]]) : error A2955: word is out of place : it belongs in a PROC whose first parameter is lpTHIS
    SUPER getArea
; CHECK: ([[#@LINE+1]]) : error A2955: word is out of place : OVERRIDE needs an object
    OVERRIDE scale, two
; CHECK: ([[#@LINE+2]]) : error A2968: place is too small for the object : small has {{4|8}} bytes
; CHECK: note: if it points to the place, load it into a register
    INITOBJECT small, Shape
; CHECK: ([[#@LINE+1]]) : error A2966: class has no shared table : Square
    mov eax, $ISA(x, Square)
; CHECK: ([[#@LINE+1]]) : error A2967: class does not implement the interface : IRun
    mov x, $AS(x, Shape, IRun)
; CHECK: ([[#@LINE+1]]) : error A2956: wrong operands : an allocator is a procedure or a global pointer
    SET_ALLOCATOR x, y

pair MACRO first, second
ENDM
; CHECK: ([[#@LINE+2]]) : error A2965: $ form cannot run ahead of this line : $EAX() would overwrite the result of $NEW()
; CHECK: note: write $ESI(), $EDI() or $EBX()
    pair $NEW(Square), $EAX(x, Shape, getArea)
; CHECK: ([[#@LINE+1]]) : error A2965: $ form cannot run ahead of this line : it would overwrite esi
    cmp $ESI(x, Shape, getArea), $ESI(y, Shape, getArea)
    .REPEAT
        .CONTINUE .IF ecx
; CHECK: ([[#@LINE+2]]) : error A2965: $ form cannot run ahead of this line : $EAX
; CHECK: note: .CONTINUE would skip the call
    .UNTIL $EAX(x, Shape, getArea)
area MACRO
    EXITM $EAX(x, Shape, getArea)
ENDM
; CHECK: ([[#@LINE+2]]) : error A2965: $ form cannot run ahead of this line : $EAX
; CHECK: note: write the form in the condition itself
    .WHILE area()
    .ENDW
; CHECK: ([[#@LINE+1]]) : error A2965: $ form cannot run ahead of this line : two results would both be in {{[er]}}ax
    cmp area(), area()

; CHECK: ([[#@LINE+1]]) : error A2969: wrong argument count for a closure : 3 values for a function of 2
    mov x, $BIND(two, 2, 1, 2, 3)
; CHECK: ([[#@LINE+1]]) : error A2969: wrong argument count for a closure : two takes 2, not 3
    mov x, $CURRY(two, 3)
; CHECK: ([[#@LINE+1]]) : error A2969: wrong argument count for a closure : it must be from 1 to
    mov x, $CURRY(x, 0)
; CHECK: ([[#@LINE+1]]) : error A2026: constant expected
    mov x, $BIND(two, ecx, 1)
two ENDP

Circle_Init PROC lpTHIS:PTR
; CHECK: ([[#@LINE+2]]) : error A2958: wrong base class : Square
; CHECK: note: the base of Circle is Shape
    SET_CLASS Circle INHERITS Square
; CHECK: ([[#@LINE+1]]) : error A2956: wrong operands : a {{32|64}}-bit register must hold the object
    SetObject di, Circle
    SetObject xdi, Circle
; CHECK: ([[#@LINE+1]]) : error A2962: a shared table cannot change at run time : getArea
    OVERRIDE getArea, two
Circle_Init ENDP
END
