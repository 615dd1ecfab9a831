; Parameters lie in the caller's home area, above RBP, and the caller removes them.
; RUN: %omasm -m64 -c -Fo%t.obj %s
; RUN: llvm-objdump -d -M intel --no-show-raw-insn --no-leading-addr %t.obj | FileCheck %s
; RUN: llvm-readobj --unwind %t.obj | FileCheck %s --check-prefix=UNWIND

sum proto :dword, :qword, :byte, :real8, :ptr
.code

; CHECK-LABEL: <sum>:
; CHECK-NEXT: push rbp
; CHECK-NEXT: mov rbp, rsp
; CHECK-NEXT: add rsp, -0x18
; CHECK-NEXT: push rbx
; CHECK-NEXT: push r12
sum proc uses rbx r12, a:dword, b:qword, c:byte, d:real8, e:ptr
    local flag:byte, total:qword, parts[3]:dword
    mov eax, a        ; CHECK-NEXT: mov eax, dword ptr [rbp + 0x10]
    mov rax, b        ; CHECK-NEXT: mov rax, qword ptr [rbp + 0x18]
    mov al, c         ; CHECK-NEXT: mov al, byte ptr [rbp + 0x20]
    movsd xmm0, d     ; CHECK-NEXT: movsd xmm0, qword ptr [rbp + 0x28]
    mov rax, e        ; CHECK-NEXT: mov rax, qword ptr [rbp + 0x30]
    mov flag, 1       ; CHECK-NEXT: mov byte ptr [rbp - 0x1], 0x1
    mov total, rax    ; CHECK-NEXT: mov qword ptr [rbp - 0xc], rax
    inc parts[rcx*4]  ; CHECK-NEXT: inc dword ptr [rbp + 4*rcx - 0x18]
    ret
; CHECK-NEXT: pop r12
; CHECK-NEXT: pop rbx
; CHECK-NEXT: leave
; CHECK-NEXT: ret{{$}}
sum endp

; A FRAME procedure writes its own frame. ml64 leaves this RET out.
; CHECK-LABEL: <first>:
; CHECK-NEXT: nop
; CHECK-NEXT: ret{{$}}
; UNWIND: StartAddress: first
first proc frame a:qword
    local total:qword
    nop
    .endprolog
    ret
first endp
end
