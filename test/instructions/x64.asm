; 64-bit code, with ml64's choices.
; RUN: %linewise %s %omasm -m64 | FileCheck %s --match-full-lines

extern v32:dword
.code

; Between registers
mov rbp, rsp        ; CHECK: 48 8b ec
add r8, rax         ; CHECK-NEXT: 4c 03 c0
mov sil, al         ; CHECK-NEXT: 40 8a f0
xchg eax, eax       ; CHECK-NEXT: 90
xchg r8, rax        ; CHECK-NEXT: 49 90
movsxd rax, ecx     ; CHECK-NEXT: 48 63 c1
movd xmm0, rax      ; CHECK-NEXT: 66 48 0f 6e c0
movq rax, mm0       ; CHECK-NEXT: 48 0f 7e c0
pmovmskb rax, xmm0  ; CHECK-NEXT: 66 48 0f d7 c0
vmovaps xmm1, xmm8  ; CHECK-NEXT: c4 c1 78 28 c8

; Numbers
mov rax, -1          ; CHECK-NEXT: 48 c7 c0 ff ff ff ff
mov rax, 7FFFFFFFh   ; CHECK-NEXT: 48 c7 c0 ff ff ff 7f
mov rax, 80000000h   ; CHECK-NEXT: 48 b8 00 00 00 80 00 00 00 00
mov eax, 0FFFFFFFFh  ; CHECK-NEXT: b8 ff ff ff ff
and eax, 0FFFFFFF0h  ; CHECK-NEXT: 83 e0 f0
and rsp, 0FFFFFFE0h  ; CHECK-NEXT: 48 83 e4 e0
add rax, 128         ; CHECK-NEXT: 48 05 80 00 00 00
push -1              ; CHECK-NEXT: 6a ff

; Addresses
mov eax, v32               ; CHECK-NEXT: 8b 05 ff 00 00 00
add v32, 1                 ; CHECK-NEXT: 83 05 00 ff ff ff 01
mov rax, offset v32        ; CHECK-NEXT: 48 b8 ff 00 00 00 00 00 00 00
lea rax, v32               ; CHECK-NEXT: 48 8d 05 ff 00 00 00
mov eax, v32[rbx]          ; CHECK-NEXT: 8b 83 ff 00 00 00
mov rax, gs:[30h]          ; CHECK-NEXT: 65 48 8b 04 25 30 00 00 00
mov al, gs:[123456789h]    ; CHECK-NEXT: 65 a0 89 67 45 23 01 00 00 00
mov eax, [r12]             ; CHECK-NEXT: 41 8b 04 24
mov eax, [r13]             ; CHECK-NEXT: 41 8b 45 00
mov eax, [ecx]             ; CHECK-NEXT: 67 8b 01
mov eax, [rbp+0FFFFFFF8h]  ; CHECK-NEXT: 8b 45 f8

; The stack and transfers
push r8              ; CHECK-NEXT: 41 50
push [rax]           ; CHECK-NEXT: ff 30
push fs              ; CHECK-NEXT: 0f a0
pushfq               ; CHECK-NEXT: 9c
call qword ptr [rax] ; CHECK-NEXT: ff 10
jmp r11              ; CHECK-NEXT: 41 ff e3
jmp fword ptr [rax]  ; CHECK-NEXT: ff 28
iretq                ; CHECK-NEXT: 48 cf

; Strings and tiles
rep stosq                    ; CHECK-NEXT: f3 48 ab
movs qword ptr [edi], [esi]  ; CHECK-NEXT: 67 48 a5
tilezero tmm1                ; CHECK-NEXT: c4 e2 7b 49 c8
tilerelease                  ; CHECK-NEXT: c4 e2 78 49 c0
end
