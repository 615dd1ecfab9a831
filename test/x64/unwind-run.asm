; Windows unwinds through two FRAME procedures. It calls their handlers, and restores each register
; that they have saved. The program ends with the number of the first check that fails.
; RUN: %omasm -m64 -c -Zi -Fo%t.obj %s
; RUN: %link64 %t.obj /debug /out:%t.exe
; RUN: %wine %t.exe

extern RaiseException:proc, RtlUnwind:proc, ExitProcess:proc

checks = 0
expect macro left, right
    checks = checks + 1
    mov ecx, checks
    cmp left, right
    jne finish
endm

.data
searches dd 0
cleanups dd 0
stackTop dq 0

.code
main proc frame:catch
    sub rsp, 40
    .allocstack 40
    .endprolog
    mov stackTop, rsp
    mov rbx, 11
    mov rbp, 12
    mov rsi, 13
    mov r12, 14
    mov r15, 15
    movq xmm6, rbx
    movq xmm15, rbp
    call middle
    mov ecx, 100
    jmp finish
caught::
    expect rax, 77
    expect rsp, stackTop
    expect rbx, 11
    expect rbp, 12
    expect rsi, 13
    expect r12, 14
    expect r15, 15
    movq rax, xmm6
    expect rax, 11
    movq rax, xmm15
    expect rax, 12
    expect searches, 1
    expect cleanups, 1
    xor ecx, ecx
finish:
    call ExitProcess
main endp

; It moves the stack after its prologue, so only the frame register leads back.
middle proc frame:count
    push rbp
    .pushreg rbp
    jmp @F
@@: push r12
    .pushreg r12
    sub rsp, 1000
    .allocstack 1000
    lea rbp, [rsp+48]
    .setframe rbp, 48
    mov [rsp+64], rsi
    .savereg rsi, 64
    movaps [rsp+80], xmm6
    .savexmm128 xmm6, 80
    .endprolog
    sub rsp, 256
    xor esi, esi
    xor r12d, r12d
    pxor xmm6, xmm6
    call inner
    int 3
middle endp

inner proc frame
    push rbx
    .pushreg rbx
    sub rsp, 64
    .allocstack 64
    mov [rsp+32], r15
    .savereg r15, 32
    movaps [rsp+48], xmm15
    .savexmm128 xmm15, 48
    .endprolog
    xor ebx, ebx
    xor r15d, r15d
    pxor xmm15, xmm15
    mov ecx, 0E0000001h
    xor edx, edx
    xor r8d, r8d
    xor r9d, r9d
    call RaiseException
    int 3
inner endp

unwinding equ 2
continueSearch equ 1

count proc
    lea rax, searches
    test byte ptr [rcx+4], unwinding
    jz @F
    lea rax, cleanups
@@: inc dword ptr [rax]
    mov eax, continueSearch
    ret
count endp

catch proc frame
    sub rsp, 40
    .allocstack 40
    .endprolog
    test byte ptr [rcx+4], unwinding
    jnz @F
    mov r8, rcx
    mov rcx, rdx
    lea rdx, caught
    mov r9d, 77
    call RtlUnwind
@@: mov eax, continueSearch
    add rsp, 40
    ret
catch endp
end main
