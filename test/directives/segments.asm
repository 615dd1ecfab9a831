; Full segments nest and reopen, and their class decides what they hold.
; RUN: %omasm /c /WX /Fo%t.obj %s
; RUN: %coffdump %t.obj | FileCheck %s --match-full-lines

.386
LOGIC segment byte public 'CODE'
    nop
STORE segment dword 'DATA'
value dd 1
STORE ends
    assume es:STORE
    mov eax, value
LOGIC ends
SPACE segment para 'BSS'
    db 20 dup (?)
SPACE ends
STORE segment
    db 2
STORE ends
end

; CHECK:      section LOGIC size=0x7 flags=60100020
; CHECK-NEXT: 000000 90 26 a1 00 00 00 00
; CHECK-NEXT: 000003 dir32 STORE+0x0
; CHECK-NEXT: section SPACE size=0x14 flags=c0500080
; CHECK-NEXT: section STORE size=0x5 flags=c0300040
; CHECK-NEXT: 000000 01 00 00 00 02
; CHECK-NEXT: features 0x10
; CHECK-NOT:  {{.}}
