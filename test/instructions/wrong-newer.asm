; Mistakes in instructions that are newer than ml 6.14, and in 64-bit code.
; RUN: not %omasm -m64 -c -Fo%t.obj %s | sort -t'(' -k2n | FileCheck %s --implicit-check-not=': error'

extern v32:dword
.code
mov ah, sil
; CHECK: ([[@LINE-1]]) : error A2218: cannot use AH, BH, CH or DH with a REX prefix
mov ch, [r8]
; CHECK: ([[@LINE-1]]) : error A2218: cannot use AH, BH, CH or DH with a REX prefix
movzx rax, bh
; CHECK: ([[@LINE-1]]) : error A2218: cannot use AH, BH, CH or DH with a REX prefix
and rax, not 80000000h
; CHECK: ([[@LINE-1]]) : error A2084: constant value too large
mov qword ptr [rax], 100000000h
; CHECK: ([[@LINE-1]]) : error A2084: constant value too large
mov eax, [rax+ecx]
; CHECK: ([[@LINE-1]]) : error A2082: cannot mix 16- and 32-bit registers
mov eax, [bx]
; CHECK: ([[@LINE-1]]) : error A2031: must be index or base register
push eax
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
mov rax, ecx
; CHECK: ([[@LINE-1]]) : error A2022: instruction operands must be the same size
vaddps ymm0, ymm1, xmmword ptr [rax]
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
movsd xmm0, v32
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
addps xmm16, xmm0
; CHECK: ([[@LINE-1]]) : error A2024: invalid operand size for instruction
vex vaddps zmm0, zmm1, zmm2
; CHECK: ([[@LINE-1]]) : error A2024: invalid operand size for instruction
vaddps zmm0 {z}, zmm1, zmm2
; CHECK: ([[@LINE-1]]) : error A2008: syntax error
vaddps ymm0, ymm1, ymm2 {rn-sae}
; CHECK: ([[@LINE-1]]) : error A2024: invalid operand size for instruction
vaddps zmm0, zmm1, qword bcst [rax]
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
vcvtpd2ps xmm0, [rax]
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
vgatherdps ymm1, [rax], ymm3
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
vpermil2ps xmm0, xmm1, xmm2, xmm3, 16
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
tileloadd tmm0, v32
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
movdir64b rax, [ecx]
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
lock xchg eax, ebx
; CHECK: ([[@LINE-1]]) : error A2067: LOCK must be followed by a memory operation
mov eax, ds:[rax]
; CHECK: ([[@LINE-1]]) : error A2202: illegal use of segment register
rep movsd xmm0, xmm1
; CHECK: ([[@LINE-1]]) : error A2068: instruction prefix not allowed
end
