; Before the 386, only a conditional jump is made long with a second jump, whatever its prefix.
; RUN: %omasm /c /omf /Fo%t.obj %s
; RUN: %omfdump %t.obj | FileCheck %s
.286
.model small
.code
; CHECK-LABEL: segment _TEXT
; CHECK-NEXT: f2 e8 34 ff f2 e9 30 ff
; CHECK-NEXT: 75 03 e9 2b ff
back:
    org 200
    bnd call back
    bnd jmp back
    bnd jz back
end
