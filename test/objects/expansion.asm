; What /EP shows of the commonest words.
; RUN: %omasm /nologo /EP %s | FileCheck %s --match-full-lines
.386
.model flat, stdcall
include Objects.inc

Shape_scale PROTO :DWORD, :DWORD
CLASS Shape
    VMETHOD scale, factor:DWORD
    Color dd 7
Shape ENDS
; CHECK:      Shape STRUCT
; CHECK:      destructor Shape@destructor@Ptr ?
; CHECK-NEXT: Shape@scale@Proto TYPEDEF PROTO :DWORD, factor:DWORD
; CHECK-NEXT: Shape@table dd ?
; CHECK-NEXT: Color dd 7
; CHECK-NEXT: Shape ENDS

.code
    mov ebx, $NEW(Shape)
; CHECK:      call Shape@new@0
; CHECK-NEXT: mov ebx, eax
    METHOD ebx, Shape, scale, eax
; CHECK-NEXT: push eax
; CHECK-NEXT: push ebx
; CHECK-NEXT: mov eax, dword ptr [ebx+4]
; CHECK-NEXT: ; Shape.scale
; CHECK-NEXT: call dword ptr [eax]

; CHECK:      Shape@init@0:
; CHECK-NEXT: mov ecx, dword ptr [Shape@defaults+8]
; CHECK-NEXT: mov dword ptr [eax+8], ecx
; CHECK-NEXT: mov dword ptr [eax], offset Shape@noDestructor
; CHECK-NEXT: mov dword ptr [eax+4], offset Shape@methods
; CHECK-NEXT: ret
END
