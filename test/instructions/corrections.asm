; Where ml or ml64 misencodes an instruction, omasm gives the one that is written, which LLVM's
; disassembler judges, or else an error.
; RUN: split-file %s %t
; RUN: %omasm -m64 -c -Fo%t.obj %t/right.asm
; RUN: llvm-objdump -d -M intel --no-print-imm-hex --no-show-raw-insn --no-leading-addr %t.obj | FileCheck %t/right.asm
; RUN: %linewise %t/wrong.asm %omasm -m64 | FileCheck %t/wrong.asm --match-full-lines
; RUN: %linewise %t/x86.asm %omasm | FileCheck %t/x86.asm --match-full-lines

;--- right.asm
.code
start:
nop
next:
vaddps zmm0, zmm1, [rax + (next - start) * 64] ; CHECK: vaddps zmm0, zmm1, zmmword ptr [rax + 64]
vpexpandd zmm0, zmmword ptr [rax+64]     ; CHECK-NEXT: vpexpandd zmm0, zmmword ptr [rax + 64]
vpcompressq zmmword ptr [rdi-128], zmm1  ; CHECK-NEXT: vpcompressq zmmword ptr [rdi - 128], zmm1
vmovhps xmm7, xmm23, qword ptr [rdx-128] ; CHECK-NEXT: vmovhps xmm7, xmm23, qword ptr [rdx - 128]
vmovlps xmm7, xmm23, qword ptr [rdx-128] ; CHECK-NEXT: vmovlps xmm7, xmm23, qword ptr [rdx - 128]
vcvtps2phx ymm1, zmmword ptr [rax-4096]  ; CHECK-NEXT: vcvtps2phx ymm1, zmmword ptr [rax - 4096]
vpslld zmm9, zmm5, xmmword ptr [rax+512] ; CHECK-NEXT: vpslld zmm9, zmm5, xmmword ptr [rax + 512]
tileloadd tmm1, [rax]                    ; CHECK-NEXT: tileloadd tmm1, [rax]
lwpins ecx, edx, 1                       ; CHECK-NEXT: lwpins ecx, edx, 1
lwpval ecx, edx, 1                       ; CHECK-NEXT: lwpval ecx, edx, 1
mov eax, [rax + start - start]           ; CHECK-NEXT: mov eax, dword ptr [rax]
vsm4key4 xmm1, xmm2, [rax]               ; CHECK-NEXT: vsm4key4 xmm1, xmm2, xmmword ptr [rax]
vcvtusi2sh xmm1, xmm2, rdx               ; CHECK-NEXT: vcvtusi2sh xmm1, xmm2, rdx
end

;--- wrong.asm
.code
vfpclassps k1, [rax], 1                  ; CHECK: A2070
outs dx, qword ptr [rsi]                 ; CHECK-NEXT: A2070
cmpbxadd dword ptr [rax], rcx, rdx       ; CHECK-NEXT: A2070
mov ebx, not 80000000h                   ; CHECK-NEXT: A2022
enqcmd eax, zmmword ptr [rax]            ; CHECK-NEXT: A2024
end

;--- x86.asm
.model flat
assume fs:nothing
.code
lods qword ptr [esi]                     ; CHECK: A2070
; MC would not scale a displacement of one byte here, so it has two.
vmovaps zmm0, fs:[bx+64]                 ; CHECK-NEXT: 67 64 62 f1 7c 48 28 87 40 00
end
