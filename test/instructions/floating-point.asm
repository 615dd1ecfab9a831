; The coprocessor's instructions, as ml writes them.
; RUN: %linewise %s %omasm | FileCheck %s --match-full-lines

.686p
.model flat
.mmx
.k3d
.xmm
assume fs:nothing, gs:nothing
extern v8:byte, v16:word, v32:dword, v48:fword, v64:qword, v80:tbyte
.code

; Without operands
fadd    ; CHECK: de c1
fsub    ; CHECK-NEXT: de e9
fsubr   ; CHECK-NEXT: de e1
fdiv    ; CHECK-NEXT: de f9
fcom    ; CHECK-NEXT: d8 d1
fucomp  ; CHECK-NEXT: dd e9
fxch    ; CHECK-NEXT: d9 c9

; Registers
fadd st, st         ; CHECK-NEXT: d8 c0
fsub st, st(2)      ; CHECK-NEXT: d8 e2
fsub st(2), st      ; CHECK-NEXT: dc ea
fdivrp st(1), st    ; CHECK-NEXT: de f1
fcomip st, st(2)    ; CHECK-NEXT: df f2
fcmovnbe st, st(1)  ; CHECK-NEXT: db d1
fstp st             ; CHECK-NEXT: dd d8

; Memory
fld v32      ; CHECK-NEXT: d9 05 ff 00 00 00
fld v64      ; CHECK-NEXT: dd 05 ff 00 00 00
fld v80      ; CHECK-NEXT: db 2d ff 00 00 00
fild v16     ; CHECK-NEXT: df 05 ff 00 00 00
fistp v64    ; CHECK-NEXT: df 3d ff 00 00 00
fbld [eax]   ; CHECK-NEXT: df 20
fldcw [eax]  ; CHECK-NEXT: d9 28

; WAIT comes before those that have no N
finit           ; CHECK-NEXT: 9b db e3
fninit          ; CHECK-NEXT: db e3
fclex           ; CHECK-NEXT: 9b db e2
fstsw ax        ; CHECK-NEXT: 9b df e0
fnstsw ax       ; CHECK-NEXT: df e0
fsave fs:[eax]  ; CHECK-NEXT: 9b 64 dd 30
fsavew [eax]    ; CHECK-NEXT: 9b 66 dd 30
fnstenvd [eax]  ; CHECK-NEXT: d9 30
fwait           ; CHECK-NEXT: 9b

; Controls of the 8087 and the 287
feni    ; CHECK-NEXT: 9b db e0
fndisi  ; CHECK-NEXT: db e1
fsetpm  ; CHECK-NEXT: db e4
end
