; As with Microsoft's 16-bit linker, a group's offsets count from its first member, and a program
; without a start address passes over the zeros before _TEXT.

; RUN: %omasm /nologo -mz /Fe%t.exe %s
; RUN: od -A x -t x1 -j 20 -N 4 %t.exe | FileCheck %s --check-prefix=START
; RUN: od -A x -t x1 -j 528 %t.exe | FileCheck %s
; START: 000014 10 00 00 00
; CHECK: 000210 a1 08 00 cd 20 00 01 00 02 00

.model small
.dosseg
.data
    dw 1, 2
.code
    mov ax, DGROUP:[2]
    int 20h
end
