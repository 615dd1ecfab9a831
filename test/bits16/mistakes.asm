; What a 16-bit program cannot have.
; RUN: split-file --leading-lines %s %t
; RUN: not %omasm /c /omf /Fo%t.obj %t/large.asm | FileCheck %t/large.asm
; RUN: not %omasm /c /omf /Fo%t.obj %t/objects.asm | FileCheck %t/objects.asm
; RUN: not %omasm /c /omf /Fo%t.obj %t/8086.asm | FileCheck %t/8086.asm
; RUN: not %omasm /c /omf /Fo%t.obj %t/words.asm | FileCheck %t/words.asm
; RUN: not %omasm /c /omf /Fo%t.obj %t/tiny.asm | FileCheck %t/tiny.asm
; RUN: not %omasm /c /omf /Fo%t.obj %t/frames.asm | FileCheck %t/frames.asm
; RUN: not %omasm /c /omf /Fo%t.obj %t/names.asm | FileCheck %t/names.asm
; RUN: not %omasm /c /Fo%t.obj %t/coff.asm | FileCheck %t/coff.asm

;--- large.asm
; CHECK-NOT: full
; CHECK: error A2103: segment exceeds 64K limit : over
full segment
    db 65536 dup (?)
full ends
over segment
    db 65537 dup (?)
over ends
end
;--- objects.asm
.model small, c
include Objects.inc
; CHECK: error A2941: the object model needs 32-bit or 64-bit code
CLASS Shape
end
;--- 8086.asm
.8086
.model small
.code
; CHECK: ([[#@LINE+1]]) : error A2001:
    push 1
; CHECK: ([[#@LINE+1]]) : error A2070:
    shl ax, 2
; CHECK: ([[#@LINE+1]]) : error A2085:
    pusha
; CHECK: ([[#@LINE+1]]) : error A2085:
    mov eax, 1
; CHECK: ([[#@LINE+1]]) : error A2085:
    inc dword ptr [bx]
; CHECK: ([[#@LINE+1]]) : error A2085:
    mov al, [ebx]
; CHECK: ([[#@LINE+1]]) : error A2085:
    rep movs byte ptr es:[di], fs:[si]
; CHECK: ([[#@LINE+1]]) : error A2940: not supported in segmented programs : OPTION EMULATOR
option emulator
end
;--- tiny.asm
.model tiny
.code
here:
; CHECK: ([[#@LINE+1]]) : error A2118: cannot have segment address references with TINY model
    mov ax, @data
; CHECK: ([[#@LINE+1]]) : error A2118:
    jmp far ptr here
; CHECK: ([[#@LINE+1]]) : error A2118:
    dd here
; CHECK: ([[#@LINE+1]]) : error A2145: EXPORT must be FAR : shown
shown proc export
shown endp
end
;--- words.asm
option expr16
; CHECK: ([[#@LINE+1]]) : error A2153: cannot change size of expression computations
option expr32
; CHECK: ([[#@LINE+1]]) : error A2197: expression size must be 32 bits
.386
end
;--- frames.asm
data segment
value dw 0
data ends
code segment
; CHECK-DAG: ([[#@LINE+1]]) : warning A4004: cannot ASSUME CS
    assume cs:data
; CHECK-DAG: ([[#@LINE+1]]) : error A2074: cannot access label through segment registers
    mov ax, value
one group data
    assume ds:one
; CHECK-DAG: ([[#@LINE+1]]) : error A2074: cannot access label through segment registers
    mov ax, data:value
code ends
; CHECK-DAG: ([[#@LINE+1]]) : error A2097: segment expected : value
both group value
end
;--- names.asm
; CHECK: error A1915: source exceeds the limit on named frames
member macro number
many group part&number
endm
count = 0
repeat 65536
    member %count
    count = count + 1
endm
end
;--- coff.asm
data segment
data ends
code segment
; CHECK: ([[#@LINE+2]]) : error A2004: symbol type conflict
; CHECK: note: {{.*}} assemble with /omf
    mov ax, data
code ends
end
