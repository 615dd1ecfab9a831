; ml64 lacks INVOKE, .IF and the languages, so programs define those words themselves.
; RUN: %omasm -m64 -c -Fo%t.obj %s | FileCheck %s
; RUN: llvm-objdump -d -M intel --no-show-raw-insn --no-leading-addr %t.obj \
; RUN:   | FileCheck %s --check-prefix=CODE

option dotname

invoke macro target, argument
    lea rcx, argument
    call target
endm
addr textequ <>
.if macro condition
    jnz @F
endm
.endif macro
@@:
endm
.model macro words:vararg
endm

.model flat, stdcall
zero? equ 0
pascal = 3
.data
c     dd 1
flat  dd 2
.code
stdcall proc
    .if zero?                  ; CODE:      jne
    invoke stdcall, addr c     ; CODE-NEXT: lea rcx, [rip]
    .endif                     ; CODE-NEXT: call {{.*}} <stdcall>
    mov flat, pascal           ; CODE-NEXT: mov dword ptr [rip{{.*}}], 0x3
    syscall                    ; CODE-NEXT: syscall
stdcall endp

; CHECK: machine 64
ifdef rax
echo machine 64
endif
; CHECK-NEXT: version 1438
%echo version @Version
end
