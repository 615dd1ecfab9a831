; Communal and absolute names, and a prototype that repeats another.
; RUN: %omasm /c /WX /Fo%t.obj %s
; RUN: %coffdump %t.obj | FileCheck %s --match-full-lines

.386
.model flat, c
comm shared:dword, table:byte:10, pascal loud:word
extern limit:abs
externdef unused:dword
pair proto :dword, :dword
pair proto :dword
public VERSION
VERSION equ 3
.code
    mov eax, shared
    push limit
    invoke pair, 1, 2
end

; CHECK:      section .text$mn size=0x16 flags=60300020
; CHECK-NEXT: 000000 a1 00 00 00 00 68 00 00 00 00 6a 02 6a 01 e8 00
; CHECK-NEXT: 000010 00 00 00 83 c4 08
; CHECK-NEXT: 000001 dir32 _shared+0x0
; CHECK-NEXT: 000006 dir32 _limit+0x0
; CHECK-NEXT: 00000f rel32 _pair+0x0
; CHECK-NEXT: common LOUD 2
; CHECK-NEXT: common _shared 4
; CHECK-NEXT: common _table 10
; CHECK-NEXT: extern _limit
; CHECK-NEXT: extern _pair
; CHECK-NEXT: features 0x10
; CHECK-NEXT: public _VERSION absolute+0x3
; CHECK-NOT:  {{.}}
