; The options that change instructions, names and procedures.
; RUN: %omasm /c /WX /Fo%t.obj %s
; RUN: %coffdump %t.obj | FileCheck %s --match-full-lines

.386
.model flat, stdcall
option nokeyword:<str name>
option dotname, proc:private, emulator, ljmp, readonly, expr32
option offset:flat, segment:use32
.code
str  db 1
name db 2
.dotted proc
    and ebx, 1
option nosignextend
    and ebx, 1
    or  eax, -1
    add ebx, 1
.dotted endp
option language:pascal, proc:export
Shown proc first, second
    mov eax, first
    ret
Shown endp
end

; CHECK:      section .text$mn size=0x1d flags=60300020
; CHECK-NEXT: 000000 01 02 83 e3 01 81 e3 01 00 00 00 0d ff ff ff ff
; CHECK-NEXT: 000010 83 c3 01 55 8b ec 8b 45 0c c9 c2 08 00
; CHECK-NEXT: directive export:SHOWN
; CHECK-NEXT: features 0x10
; CHECK-NEXT: public SHOWN .text$mn+0x13
; CHECK-NOT:  {{.}}
