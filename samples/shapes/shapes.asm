; A Shape and a Circle in the classic style: each class has a template, a constructor and method
; types of its own, and a derived class overrides in its constructor.
.386
.model flat, stdcall
option casemap:none

DEBUGC EQU 1                            ; DPrint writes to the console
include Objects.inc
include Dmacros.inc

Pointer TYPEDEF PTR

; ---- Shape

Shape_Init         PROTO :PTR
Shap_destructorPto TYPEDEF PROTO :PTR
Shap_getAreaPto    TYPEDEF PROTO :PTR
Shap_setColorPto   TYPEDEF PROTO :PTR, :DWORD

CLASS Shape, Shap
    CMETHOD destructor
    CMETHOD getArea
    CMETHOD setColor
    Color dd ?
Shape ENDS

.data
BEGIN_INIT
    Pointer Shap_destroy, Shap_area, Shap_color
    dd 0
END_INIT

.code
Shape_Init PROC lpTHIS:PTR
    SET_CLASS Shape
    DPrint "Shape constructed"
    ret
Shape_Init ENDP

Shap_destroy PROC lpTHIS:PTR
    DPrint "Shape destroyed"
    ret
Shap_destroy ENDP

Shap_area PROC lpTHIS:PTR
    DPrint "Shape's getArea: a plain shape has none"
    xor eax, eax
    ret
Shap_area ENDP

Shap_color PROC USES xdi lpTHIS:PTR, color:DWORD
    SetObject xdi, Shape
    mov eax, color
    mov [xdi].Color, eax
    ReleaseObject xdi
    ret
Shap_color ENDP

; ---- Circle

Circle_Init       PROTO :PTR
Circ_setRadiusPto TYPEDEF PROTO :PTR, :DWORD

CLASS Circle, Circ
    Shape <>                            ; the base
    CMETHOD setRadius
    Radius dd ?
Circle ENDS

.data
BEGIN_INIT                              ; the destructor, then Circle's own members
    Pointer Circ_destroy, Circ_radius
    dd 0
END_INIT
pi REAL8 3.141592653589793

.code
Circle_Init PROC USES xdi lpTHIS:PTR
    SET_CLASS Circle INHERITS Shape
    SetObject xdi, Circle
    OVERRIDE getArea, Circ_area
    ReleaseObject xdi
    DPrint "Circle constructed"
    ret
Circle_Init ENDP

Circ_destroy PROC lpTHIS:PTR
    DPrint "Circle destroyed"
    SUPER destructor
    ret
Circ_destroy ENDP

Circ_radius PROC USES xdi lpTHIS:PTR, radius:DWORD
    SetObject xdi, Circle
    mov eax, radius
    mov [xdi].Radius, eax
    ReleaseObject xdi
    ret
Circ_radius ENDP

; The base's area, plus pi r squared to the nearest whole number.
Circ_area PROC USES xdi lpTHIS:PTR
    LOCAL area:DWORD
    SetObject xdi, Circle
    fild [xdi].Radius
    fimul [xdi].Radius
    fmul pi
    fistp area
    ReleaseObject xdi
    SUPER getArea
    add eax, area
    ret
Circ_area ENDP

; ---- The program

main PROC
    LOCAL hCircle:PTR
    mov hCircle, $NEW(Circle)
    METHOD hCircle, Circle, setColor, 7
    METHOD hCircle, Circle, setRadius, 2
    mov xax, hCircle
    DPrintValH [xax].Circle.Color, "Color"
    DPrintValD $EAX(hCircle, Circle, getArea), "Area as a Circle"
    DPrintValD $EAX(hCircle, Shape, getArea), "Area as a Shape"
    DESTROY hCircle
    xor eax, eax
    ret
main ENDP

END main
