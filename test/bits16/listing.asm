; A listing has offsets as wide as the segment's, dashes for a segment's address, and the groups.
; The segments' bytes stay with their lines when .ALPHA puts them in another order.
; RUN: %omasm /c /omf /Fl%t.lst /Fo%t.obj %s
; RUN: grep -v "^[[:space:]]*;" %t.lst | FileCheck %s
.alpha
.model small
.stack
; CHECK: {{^}} = 0005 five
five equ 5
; CHECK: {{^}} = 00012345 large
large equ 12345h
.data
; CHECK: {{^}} 0000 0001 value
value dw 1
; CHECK: {{^}} 0002 ---- 0000 R dd value
    dd value
; CHECK: {{^}} 0006 012C [ db 300
    db 300 dup (0)
.code
; CHECK: {{^}} 0000 B8 ---- R mov ax, @data
    mov ax, @data
wide segment use32
; CHECK: {{^}} 00000000 00000001 dd 1
    dd 1
wide ends
; CHECK: DGROUP {{[. ]+}} GROUP
; CHECK-NEXT: STACK {{[. ]+}} 16 Bit 0400 Para Stack 'STACK'
; CHECK: wide {{[. ]+}} 32 Bit 0004 Para Private
end
