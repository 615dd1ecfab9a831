; The high-level language in 64-bit code, on both systems and through /EP.
; RUN: %omasm -m64 /nologo /c /Zi /Fl%t.lst /Sg /Fo%t.obj %s
; RUN: %link64 %t.obj %lib64/libmsvcrt.a /entry:main /debug /out:%t.exe
; RUN: %wine %t.exe | FileCheck %s
; RUN: llvm-pdbutil dump -symbols %t.pdb | FileCheck %s --check-prefix=DEBUG
; RUN: %omasm -elf64 /nologo /c /Fo%t.o %s && cc %t.o -o %t && %t | FileCheck %s
; RUN: %omasm -m64 /nologo /c /Fo%t.obj %s && %coffdump %t.obj > %t.dump
; RUN: %omasm -m64 /nologo /EP %s > %t.plain.asm
; RUN: %omasm -m64 /nologo /c /Fo%t.obj %t.plain.asm && %coffdump %t.obj | diff %t.dump -

.686
.model flat, stdcall
option casemap:none

printf PROTO C :PTR BYTE, :VARARG
exit PROTO C :DWORD
Show TYPEDEF PROTO :SQWORD, :SQWORD
ShowPointer TYPEDEF PTR Show

.data
single REAL4 0.25
small SBYTE -3

.code
; DEBUG: `show`
; DEBUG: S_REGREL32 {{.*}} `left`
; DEBUG-NEXT: register = RBP, offset = 16
show PROC left:SQWORD, right:SQWORD
    INVOKE printf, "%lld ", left
    INVOKE printf, "%lld%c", right, 10
    ret
show ENDP

; The caller's arguments lie side by side for the callee, if it has the convention of Windows.
sum PROC MS_ABI count:DWORD, items:VARARG
    xor eax, eax
    mov ecx, count
    .WHILE ecx
        dec ecx
        add rax, items[8 * rcx]
    .ENDW
    ret
sum ENDP

; A call by hand finds its home slots and its further arguments below the locals.
byHand PROC MS_ABI
    LOCAL kept:QWORD
    mov kept, 30
    mov ecx, 4
    mov edx, 1
    mov r8d, 1
    mov r9d, 1
    mov QWORD PTR [rsp + 32], 1
    call sum
    add rax, kept
    ret
byHand ENDP

main PROC
; CHECK: 34 0
    INVOKE byHand
    INVOKE show, rax, 0
; CHECK-NEXT: hi 1.50 0.25 A -3
    INVOKE printf, "%s %.2f %.2f %c %d%c", "hi", 1.5, single, 'A', small, 10
; CHECK-NEXT: 21 0
    INVOKE sum, 6, 1, 2, 3, 4, 5, 6
    INVOKE show, rax, 0
; CHECK-NEXT: 4294967297 18
    mov rax, 100000001h
    mov ebx, 1200h
    .IF eax && eax != 0 && later == 7
        INVOKE show, rax, bh
    .ENDIF
; CHECK-NEXT: 2 1
    lea rcx, show
    mov edx, 2
    mov edi, 1
    INVOKE ShowPointer PTR rcx, rdx, rdi
; CHECK-NEXT: 5 -1
    jmp over
over:
distance = $ - over + 5
    INVOKE show, distance, -1
; CHECK-NEXT: 9 8
    push 8
    push 9
    INVOKE show, [rsp], [rsp + 8]
; CHECK-NEXT: 9 8
    mov eax, 8
    sub rsp, rax
    INVOKE show, [rsp + 8], [rsp + 16]
    INVOKE exit, 0
main ENDP

.data
later DWORD 7
END
