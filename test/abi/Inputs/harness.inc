; The fixed part of the programs that signatures.py writes. ON_WINDOWS is defined there.
EXTERN failures:DWORD
attempt PROTO :PTR

.code
; Changes every register that both conventions let it.
scramble PROC
    FOR register, <rax, rcx, rdx, r8, r9, r10, r11>
        mov register, -1
    ENDM
    FOR number, <0, 1, 2, 3, 4, 5>
        pcmpeqd xmm&number, xmm&number
    ENDM
    ret
scramble ENDP

IFDEF ON_WINDOWS
preserved TEXTEQU <rbx, rsi, rdi, r12, r13, r14, r15>
ELSE
preserved TEXTEQU <rbx, r12, r13, r14, r15>
ENDIF

guard PROC USES rbx rsi rdi r12 r13 r14 r15 xmm7 xmm12, entry:PTR
%   FOR register, <preserved>
        mov register, 1234567
    ENDM
    movq xmm7, rbx
    movq xmm12, rbx
    INVOKE attempt, entry
%   FOR register, <preserved>
        .IF register != 1234567
            inc failures
        .ENDIF
    ENDM
IFDEF ON_WINDOWS
    movq rax, xmm7
    movq rcx, xmm12
    .IF rax != 1234567 || rcx != 1234567
        inc failures
    .ENDIF
ENDIF
    ret
guard ENDP

IFDEF ON_WINDOWS
main PROTO
exit PROTO :DWORD

start PROC
    INVOKE main
    INVOKE exit, eax
start ENDP
ENDIF
