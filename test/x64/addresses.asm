; Sections and relocations of 64-bit code.
; RUN: split-file %s %t
; RUN: %omasm -m64 -c -Fo%t.obj %t/right.asm
; RUN: %coffdump %t.obj | FileCheck %s
; RUN: llvm-readobj --sections %t.obj | FileCheck %s --check-prefix=NAME
; RUN: not %omasm -m64 -c -Fo%t.obj %t/wrong.asm | FileCheck %t/wrong.asm --check-prefix=WRONG

; NAME: Name: .text$mn

; CHECK:      section .bss size=0x8 flags=c0500080
; CHECK-NEXT: section .data size=0x18 flags=c0500040
; CHECK-NEXT:   000004 imagerel .text$mn+0x0
; CHECK-NEXT:   000008 dir64 outer+0x8
; CHECK-NEXT:   000010 secrel .data+0x8
; CHECK-NEXT:   000014 dir32 .data+0x8
; CHECK-NEXT: section .rdata size=0x1 flags=40500040
; CHECK:      section .text$mn size=0x40 flags=60500020
; CHECK:        000002 rel32 .data+0x0
; CHECK-NEXT:   000008 rel32 .data-0x4
; CHECK-NEXT:   000013 dir32 .data+0x0
; CHECK-NEXT:   00001a imagerel .data+0x0
; CHECK-NEXT:   000020 dir64 .data+0x0
; CHECK-NEXT:   00002a rel32 outer+0x0
; CHECK:      extern outer
; CHECK:      public start .text$mn+0x0

;--- right.asm
extern outer:qword
.data
value dd 0
      dd imagerel start
table dq outer + 8
      dd sectionrel table, table
.data?
      dq ?
.const
      db 1
.code
start proc
    mov eax, value
    mov value, 1 ; RIP counts from the end of the number, the linker from the end of the address
    mov eax, value[rcx*4]
    mov eax, [rdx + rcx*4 + imagerel value]
    mov rax, offset value
    call outer
    ret
    align 16
    db 16 dup (0CCh)
start endp
end

;--- wrong.asm
extern limit:abs
.code
here:
; WRONG: ([[#@LINE+1]]) : error A2004: symbol type conflict : x64 has no 16-bit relocation
    mov ax, lowword offset here
; WRONG: ([[#@LINE+1]]) : error A2024: invalid operand size for instruction
    mov ax, limit
; WRONG: ([[#@LINE+1]]) : error A2004: symbol type conflict : x64 has no 16-bit relocation
    dw limit
end
