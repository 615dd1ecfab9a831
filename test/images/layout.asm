; An .exe is the file that ml and Microsoft's 16-bit linker make, from which these bytes come: segments
; in DOS's order, 16 zeros before _TEXT, an even stack, and segment addresses in the order of the source.

; RUN: %omasm /nologo -mz /Fe%t.exe %s
; RUN: od -A x -t x1 %t.exe | FileCheck %s --match-full-lines
; CHECK:      000000 4d 5a 31 00 02 00 05 00 20 00 04 00 ff ff 04 00
; CHECK-NEXT: 000010 22 00 00 00 10 00 00 00 1e 00 00 00 01 00 06 00
; CHECK-NEXT: 000020 02 00 0a 00 02 00 00 00 02 00 11 00 00 00 0c 00
; CHECK-NEXT: 000030 02 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
; CHECK-NEXT: 000040 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
; CHECK-NEXT: *
; CHECK-NEXT: 000210 b8 02 00 bb 12 00 b9 00 b8 b2 00 00 00 00 00 00
; CHECK-NEXT: 000220 02 00 01 00 10 00 00 00 12 00 02 00 02 00 00 00
; CHECK-NEXT: 000230 00
; CHECK-NEXT: 000231

.dosseg
DGROUP group stack, _BSS, _DATA, first
stack segment byte stack 'STACK'
    db 33 dup (?)
stack ends
_BSS segment word public 'BSS'
zeroed dw ?
_BSS ends
_DATA segment dword public 'DATA'
x   dd start, zeroed
_DATA ends
first segment byte public 'BEGDATA'
    db 1
first ends
distant segment para 'FAR_DATA'
y   dw seg x
distant ends
screen segment at 0B800h
    org 160
row dw ?
screen ends
_TEXT segment word public 'CODE'
start:
    mov ax, seg y
    mov bx, offset zeroed
    mov cx, screen
    mov dl, high offset row
_TEXT ends
_DATA segment
    dw DGROUP
    db 3 dup (?)
_DATA ends
end start
