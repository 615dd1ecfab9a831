; What depends on the rest of the module is judged at END, and still reported at its own line.
; RUN: not %omasm /nologo /c /Fo%t.obj %s | grep ': error' | sort -t'(' -k2n > %t.errors
; RUN: FileCheck %s --implicit-check-not=': error' < %t.errors
.386
.model flat, stdcall
option casemap:none
include Objects.inc
include Closures.inc

CLASS Shape
    VMETHOD getArea, ABSTRACT
    VMETHOD scale, :DWORD
    CMETHOD who
    Shape_who PROTO :DWORD
  PRIVATE
    Color dd 7
    Shape_hidden PROTO :DWORD
    CMETHOD hidden
    Shape_helper PROTO :DWORD
  PROTECTED
    Shade dd 8
Shape ENDS
CLASS Circle INHERITS Shape
    OVERRIDE getArea
Circle ENDS
CLASS Ring INHERITS Circle
    OVERRIDE who
Ring ENDS

Old_destructorPto TYPEDEF PROTO :DWORD
Old_getPto        TYPEDEF PROTO :DWORD
CLASS Old
    CMETHOD destructor
    CMETHOD get
Old ENDS
.data
BEGIN_INIT
    dd 0, 0, 0
; CHECK: ([[#@LINE+1]]) : error A2957: template is too long : 12 bytes, but Old has room for 8
END_INIT
Middle_Init PROTO :DWORD
CLASS Middle
    Old <>
    Own dd ?
Middle ENDS
BEGIN_INIT
    dd 0, 0, 0
; CHECK: ([[#@LINE+1]]) : error A2957: template is too long : 12 bytes, but Middle has room for 8
END_INIT
CLASS Leaf
    Middle <>
Leaf ENDS
CLASS Raw
    Pointer dd ?
Raw ENDS
BEGIN_INIT
    dd 0
; CHECK: ([[#@LINE+1]]) : error A2970: the destructor must be the first member : Raw
END_INIT

.code
; CHECK: ([[#@LINE+1]]) : error A2961: procedure disagrees with its method : Shape_scale
Shape_scale PROC lpTHIS:DWORD, factor:QWORD
; CHECK: ([[#@LINE+1]]) : error A2958: wrong base class : Shape has no base for SUPER
    SUPER scale, 1
Shape_scale ENDP
; CHECK: ([[#@LINE+1]]) : error A2961: procedure disagrees with its method : Circle_getArea
Circle_getArea PROC C lpTHIS:DWORD
    SetObject ecx, Circle
    mov eax, [ecx].Shade
; CHECK: ([[#@LINE+1]]) : error A2960: member is not accessible here : Shape.Color is PRIVATE
    mov eax, [ecx].Color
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
Circle_Init PROC lpTHIS:DWORD, choice:DWORD
    .IF choice
        OVERRIDE who, Ring_other
    .ENDIF
Circle_Init ENDP
Ring_who PROC lpTHIS:DWORD
; CHECK: ([[#@LINE+1]]) : error A2963: SUPER's target is not known at assembly time : Circle_Init chooses who
    SUPER who
Ring_who ENDP
Ring_other PROC lpTHIS:DWORD
Ring_other ENDP
; CHECK: ([[#@LINE+1]]) : error A2971: method would never be called : Leaf_get
Leaf_get PROC lpTHIS:DWORD
; CHECK: ([[#@LINE+1]]) : error A2963: SUPER's target is not known at assembly time : Middle_Init is in another module
    SUPER get
Leaf_get ENDP

; CHECK: ([[#@LINE+1]]) : error A2006: undefined symbol : DWROD
Raw_Init PROC lpTHIS:DWROD
Raw_Init ENDP

main PROC lpTHIS:DWORD
; CHECK: ([[#@LINE+1]]) : error A2955: word is out of place : SUPER belongs in a method
    SUPER who
; CHECK: ([[#@LINE+1]]) : error A2959: cannot create an object of an abstract class : Shape lacks getArea
    NEWOBJECT Shape
; CHECK: ([[#@LINE+1]]) : error A2953: wrong number of arguments : Circle_Init takes 1, not 0
    NEWOBJECT Ring
; CHECK: ([[#@LINE+1]]) : error A2953: wrong number of arguments : Old has no constructor, and takes 0
    NEWOBJECT Old, 1
; CHECK: ([[#@LINE+1]]) : error A2952: no such method : Circle.getAria
    METHOD eax, Circle, getAria
; CHECK: ([[#@LINE+1]]) : error A2952: no such method : Ring.othre
    mov ebx, $DELEGATE(eax, Ring, othre)
; CHECK: ([[#@LINE+1]]) : error A2006: undefined symbol : nowhere
    METHOD nowhere, Circle, getArea
; CHECK: ([[#@LINE+1]]) : error A2960: member is not accessible here : Shape.Shade is PROTECTED
    METHOD eax, Circle, scale, (Circle PTR [eax]).Shade
; CHECK: ([[#@LINE+1]]) : error A2960: member is not accessible here : Shape.hidden is PRIVATE
    METHOD eax, Circle, hidden
; CHECK: ([[#@LINE+1]]) : error A2960: member is not accessible here : Shape.helper is PRIVATE
    METHOD eax, Circle, helper
main ENDP
END
