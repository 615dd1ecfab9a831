; ml refuses some of these equates, and loses the segment of others.
; RUN: %omasm /nologo /c /Fo%t.obj %s
; RUN: %coffdump %t.obj | FileCheck %s --match-full-lines
.686
.model flat, stdcall
assume fs:nothing
Take proto :dword
.data
Item dd 0
Start = offset Item
Same equ Item
Slot = fs:[4]
    dd Start
.code
Here equ $
    lea eax, Here
    invoke Take, addr Same
    mov eax, Start
    mov eax, Slot
end

; CHECK:      000004 dir32 .data+0x0
; CHECK:      000000 8d 05 00 00 00 00 68 00 00 00 00 e8 00 00 00 00
; CHECK-NEXT: 000010 b8 00 00 00 00 64 a1 04 00 00 00
; CHECK-NEXT: 000002 dir32 .text$mn+0x0
; CHECK-NEXT: 000007 dir32 .data+0x0
; CHECK-NEXT: 00000c rel32 _Take@4+0x0
; CHECK-NEXT: 000011 dir32 .data+0x0
