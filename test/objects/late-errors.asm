; What depends on the rest of the module is judged at END, and still reported at its own line.
; RUN: not %omasm /nologo /c /Fo%t.obj %s | grep ': error' | sort -t'(' -k2n > %t.errors
; RUN: FileCheck %s --implicit-check-not=': error' < %t.errors
; RUN: not %omasm /nologo /c -m64 /Fo%t.obj %s | grep ': error' | sort -t'(' -k2n > %t.errors
; RUN: FileCheck %s --implicit-check-not=': error' < %t.errors
.386
.model flat, stdcall
option casemap:none
include Objects.inc
include Closures.inc
pointers TEXTEQU @SubStr(<dd  dq>, @PointerSize - 3, 2)

CLASS Shape
    VMETHOD getArea, ABSTRACT
    VMETHOD scale, :DWORD
    CMETHOD who
    Shape_who PROTO :PTR
  PRIVATE
    Color dd 7
    Shape_hidden PROTO :PTR
    CMETHOD hidden
    Shape_helper PROTO :PTR
  PROTECTED
    Shade dd 8
Shape ENDS
CLASS Circle INHERITS Shape
    OVERRIDE getArea
Circle ENDS
CLASS Ring INHERITS Circle
    OVERRIDE who
Ring ENDS

Old_destructorPto TYPEDEF PROTO :PTR
Old_getPto        TYPEDEF PROTO :PTR
CLASS Old
    CMETHOD destructor
    CMETHOD get
Old ENDS
.data
BEGIN_INIT
    pointers 0, 0, 0
; CHECK: ([[#@LINE+1]]) : error A2957: template is too long : {{12|24}} bytes, but Old has room for {{8|16}}
END_INIT
Middle_Init PROTO :PTR
CLASS Middle
    Old <>
    Own PTR ?
Middle ENDS
BEGIN_INIT
    pointers 0, 0, 0
; CHECK: ([[#@LINE+1]]) : error A2957: template is too long : {{12|24}} bytes, but Middle has room for {{8|16}}
END_INIT
CLASS Leaf
    Middle <>
Leaf ENDS
CLASS Raw
    Pointer PTR ?
Raw ENDS
BEGIN_INIT
    pointers 0
; CHECK: ([[#@LINE+1]]) : error A2970: the destructor must be the first member : Raw
END_INIT

.code
; CHECK: ([[#@LINE+1]]) : error A2961: procedure disagrees with its method : Shape_scale
Shape_scale PROC lpTHIS:PTR, factor:REAL8
; CHECK: ([[#@LINE+1]]) : error A2958: wrong base class : Shape has no base for SUPER
    SUPER scale, 1
Shape_scale ENDP
IF @PointerSize EQ 4
    otherConvention TEXTEQU <C>
ELSE
    otherConvention TEXTEQU <SYSV_ABI>
ENDIF
; CHECK: ([[#@LINE+1]]) : error A2961: procedure disagrees with its method : Circle_getArea
Circle_getArea PROC otherConvention lpTHIS:PTR
    SetObject xcx, Circle
    mov eax, [xcx].Shade
; CHECK: ([[#@LINE+1]]) : error A2960: member is not accessible here : Shape.Color is PRIVATE
    mov eax, [xcx].Color
; CHECK: ([[#@LINE+1]]) : error A2964: method has no code : Shape.getArea is abstract
    SUPER getArea
; CHECK: ([[#@LINE+1]]) : error A2960: member is not accessible here : Shape.hidden is PRIVATE
    SUPER hidden
; CHECK: ([[#@LINE+1]]) : error A2952: no such method : Shape.skale
    SUPER skale, 2
; CHECK: ([[#@LINE+1]]) : error A2953: wrong number of arguments : Shape.scale takes 1, not 0
    SUPER scale
; CHECK: ([[#@LINE+1]]) : error A2958: wrong base class : Ring is no ancestor of Circle
    SUPER Ring.scale, 1
Circle_getArea ENDP
Circle_Init PROC lpTHIS:PTR, choice:DWORD
    .IF choice
        OVERRIDE who, Ring_other
    .ENDIF
Circle_Init ENDP
Ring_who PROC lpTHIS:PTR
; CHECK: ([[#@LINE+1]]) : error A2963: SUPER's target is not known at assembly time : Circle_Init chooses who
    SUPER who
Ring_who ENDP
Ring_other PROC lpTHIS:PTR
Ring_other ENDP
; CHECK: ([[#@LINE+1]]) : error A2971: method would never be called : Leaf_get
Leaf_get PROC lpTHIS:PTR
; CHECK: ([[#@LINE+1]]) : error A2963: SUPER's target is not known at assembly time : Middle_Init is in another module
    SUPER get
Leaf_get ENDP

; CHECK: ([[#@LINE+1]]) : error A2006: undefined symbol : DWROD
Raw_Init PROC lpTHIS:DWROD
Raw_Init ENDP

main PROC lpTHIS:PTR
; CHECK: ([[#@LINE+1]]) : error A2955: word is out of place : SUPER belongs in a method
    SUPER who
; CHECK: ([[#@LINE+1]]) : error A2959: cannot create an object of an abstract class : Shape lacks getArea
    NEWOBJECT Shape
; CHECK: ([[#@LINE+1]]) : error A2953: wrong number of arguments : Circle_Init takes 1, not 0
    NEWOBJECT Ring
; CHECK: ([[#@LINE+1]]) : error A2953: wrong number of arguments : Old has no constructor, and takes 0
    NEWOBJECT Old, 1
; CHECK: ([[#@LINE+1]]) : error A2952: no such method : Circle.getAria
    METHOD xax, Circle, getAria
; CHECK: ([[#@LINE+1]]) : error A2952: no such method : Ring.othre
    mov xbx, $DELEGATE(xax, Ring, othre)
; CHECK: ([[#@LINE+1]]) : error A2006: undefined symbol : nowhere
    METHOD nowhere, Circle, getArea
; CHECK: ([[#@LINE+1]]) : error A2960: member is not accessible here : Shape.Shade is PROTECTED
    METHOD xax, Circle, scale, (Circle PTR [xax]).Shade
; CHECK: ([[#@LINE+1]]) : error A2960: member is not accessible here : Shape.hidden is PRIVATE
    METHOD xax, Circle, hidden
; CHECK: ([[#@LINE+1]]) : error A2960: member is not accessible here : Shape.helper is PRIVATE
    METHOD xax, Circle, helper
main ENDP
END
