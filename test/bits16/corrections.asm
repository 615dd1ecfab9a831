; Where ml's 16-bit code is wrong, omasm's is right.
; RUN: %omasm /c /omf /Fo%t.obj %s
; RUN: %omfdump %t.obj | FileCheck %s
.model small
comm shared:word
.code
; An ORG counts from where it stands, after a jump too.
; CHECK-LABEL: segment _TEXT
; CHECK-NEXT: 000000 eb 00 90 90 90 .. .. .. b8 00 00
start:
    jmp next
next:
    db 3 dup (90h)
    org ($ - start) + 4 - (($ - start) mod 4)
; The OFFSET of a near COMM is not its segment.
; CHECK-NEXT: 000009 offset16 shared+0x0 in DGROUP
    mov ax, offset shared
.data
; A long string keeps all its characters.
; CHECK-LABEL: segment _DATA
; CHECK-NEXT: 000000 6a 69 68 67 66 65 64 63 62 61
    dt "abcdefghij"
; An address too large for its 16-bit frame is not cut.
; CHECK-LABEL: segment WIDE
; CHECK-NEXT: 000000 a0 00 80 0b 00
wide segment use32
    mov al, ds:[0B8000h]
wide ends
end
