; Instructions that are newer than ml 6.14, as ml 14 writes them.
; RUN: %linewise %s %omasm | FileCheck %s --match-full-lines

.model flat
assume fs:nothing
extern v32:dword, v64:qword
.code

; Forms that later versions of ml accept
faddp                      ; CHECK: de c1
nop dword ptr [eax]        ; CHECK-NEXT: 0f 1f 00
pause                      ; CHECK-NEXT: f3 90
ud2                        ; CHECK-NEXT: 0f 0b
popcnt eax, ebx            ; CHECK-NEXT: f3 0f b8 c3
monitor eax, ecx, edx      ; CHECK-NEXT: 0f 01 c8
blendvps xmm1, xmm2, xmm0  ; CHECK-NEXT: 66 0f 38 14 ca

; A prefix that is part of the opcode comes first
addsd xmm0, qword ptr fs:[eax] ; CHECK-NEXT: f2 64 0f 58 00
popcnt ax, fs:[eax]            ; CHECK-NEXT: f3 66 64 0f b8 00

; MOVSD and CMPSD are two instructions each
movsd               ; CHECK-NEXT: a5
movsd xmm0, xmm1    ; CHECK-NEXT: f2 0f 10 c1
cmpsd xmm0, v64, 1  ; CHECK-NEXT: f2 0f c2 05 ff 00 00 00 01

; Words that stand for a number
cmpltpd xmm1, xmm2              ; CHECK-NEXT: 66 0f c2 ca 01
vcmpeq_oqps ymm1, ymm2, ymm3    ; CHECK-NEXT: c5 ec c2 cb 00
vcmptrue_uspd ymm1, ymm2, ymm3  ; CHECK-NEXT: c5 ed c2 cb 1f
pclmulhqlqdq xmm1, xmm2         ; CHECK-NEXT: 66 0f 3a 44 ca 01
vpcmpltud k1, zmm1, zmm2        ; CHECK-NEXT: 62 f3 75 48 1e ca 01

; A vector may go by the type of its elements
andpd xmm1, v64                   ; CHECK-NEXT: 66 0f 54 0d ff 00 00 00
vmulps ymm1, ymm2, v32            ; CHECK-NEXT: c5 ec 59 0d ff 00 00 00

; VEX comes first, unless EVEX is older or is asked for
vaddps xmm1, xmm2, xmm3        ; CHECK-NEXT: c5 e8 58 cb
vex3 vaddps xmm1, xmm2, xmm3   ; CHECK-NEXT: c4 e1 68 58 cb
evex vaddps xmm1, xmm2, xmm3   ; CHECK-NEXT: 62 f1 6c 08 58 cb
vpdpbusd xmm1, xmm2, xmm3      ; CHECK-NEXT: 62 f2 6d 08 50 cb
vex vpdpbusd xmm1, xmm2, xmm3  ; CHECK-NEXT: c4 e2 69 50 cb

; Masks, broadcast and rounding
vaddps zmm1 {k1}{z}, zmm2, zmm3        ; CHECK-NEXT: 62 f1 6c c9 58 cb
vaddps zmm1, zmm2, dword bcst [eax+4]  ; CHECK-NEXT: 62 f1 6c 58 58 48 01
vaddps zmm1, zmm2, zmm3 {rz-sae}       ; CHECK-NEXT: 62 f1 6c 78 58 cb
vmaxps zmm1, zmm2, zmm3 {sae}          ; CHECK-NEXT: 62 f1 6c 18 5f cb
vmovups [eax+64] {k2}, zmm1            ; CHECK-NEXT: 62 f1 7c 4a 11 48 01
vcvtpd2ps xmm1, qword ptr [eax]{1to4}  ; CHECK-NEXT: 62 f1 fd 38 5a 08

; Vector indexes
vgatherdps ymm1, [eax+ymm2*4], ymm3  ; CHECK-NEXT: c4 e2 65 92 0c 90
vgatherdps ymm1, [ymm2+eax], ymm3    ; CHECK-NEXT: c4 e2 65 92 0c 10
vpscatterdd [eax+zmm4*4] {k1}, zmm1  ; CHECK-NEXT: 62 f2 7d 49 a0 0c a0
end
