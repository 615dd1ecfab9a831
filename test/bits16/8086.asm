; What the 8086 lacks is made of what it has. The bytes are those of ml 6.14.
; RUN: %omasm /c /omf /Sg /Fl%t.lst /Fo%t.obj %s
; RUN: grep -v "^[[:space:]]*;" %t.lst | FileCheck %s
.8086
.model small, c
callee proto :dword
.code
; CHECK: 0000 9B DE C1
    fadd
; CHECK: 0003 75 03 E9 00C8
    jz beyond
    db 200 dup (90h)
beyond:
frame proc
    local count:word
; CHECK: 33 C0
; CHECK-NEXT: 50
; CHECK-NEXT: B8 0005
    invoke callee, 5
; CHECK: 8B E5
; CHECK-NEXT: 5D
    ret
frame endp
; CHECK: D1 E3
; CHECK: FA
; CHECK-NEXT: 8E D2
.startup
end
