; Where several encodings do the same, the bytes are ml's.
; RUN: %linewise %s %omasm | FileCheck %s --match-full-lines

.686p
.model flat
.mmx
.k3d
.xmm
assume fs:nothing, gs:nothing
extern v8:byte, v16:word, v32:dword, v48:fword, v64:qword, v80:tbyte
.code

; Between registers
add eax, ebx       ; CHECK: 03 c3
mov bl, ch         ; CHECK-NEXT: 8a dd
cmp ah, dl         ; CHECK-NEXT: 3a e2
test eax, ebx      ; CHECK-NEXT: 85 c3
xchg ecx, ebx      ; CHECK-NEXT: 87 cb
xchg ebx, eax      ; CHECK-NEXT: 93
xchg eax, eax      ; CHECK-NEXT: 90
cmpxchg ecx, edx   ; CHECK-NEXT: 0f b1 d1
movq mm0, mm1      ; CHECK-NEXT: 0f 7f c8
movaps xmm0, xmm1  ; CHECK-NEXT: 0f 28 c1

; Numbers take the shortest field, unless they have a size
add ax, 1               ; CHECK-NEXT: 66 83 c0 01
add al, 1               ; CHECK-NEXT: 04 01
add eax, 128            ; CHECK-NEXT: 05 80 00 00 00
add bx, 0FFFFh          ; CHECK-NEXT: 66 83 c3 ff
add ebx, 0FFFFFF80h     ; CHECK-NEXT: 83 c3 80
add bl, -255            ; CHECK-NEXT: 80 c3 01
add ebx, byte ptr 1     ; CHECK-NEXT: 81 c3 01 00 00 00
and cl, byte ptr 1234h  ; CHECK-NEXT: 80 e1 34
add ebx, offset v32     ; CHECK-NEXT: 81 c3 ff 00 00 00
imul eax, 5             ; CHECK-NEXT: 6b c0 05
imul ax, 500            ; CHECK-NEXT: 66 69 c0 f4 01
test 5, al              ; CHECK-NEXT: a8 05

; Numbers that an opcode implies
shl eax, 1  ; CHECK-NEXT: d1 e0
sal v8, 2   ; CHECK-NEXT: c0 25 ff 00 00 00 02
int 3       ; CHECK-NEXT: cc
int 4       ; CHECK-NEXT: cd 04
ret 0       ; CHECK-NEXT: c3
retn 4      ; CHECK-NEXT: c2 04 00
retf        ; CHECK-NEXT: cb
aam         ; CHECK-NEXT: d4 0a

; Pushes
push 0FFFFFFFFh    ; CHECK-NEXT: 6a ff
push 200           ; CHECK-NEXT: 68 c8 00 00 00
push byte ptr 200  ; CHECK-NEXT: 6a c8
push word ptr 1    ; CHECK-NEXT: 66 68 01 00
push dword ptr 1   ; CHECK-NEXT: 68 01 00 00 00
pushw 1            ; CHECK-NEXT: 66 6a 01
pushd 1            ; CHECK-NEXT: 6a 01
push [eax]         ; CHECK-NEXT: ff 30
pop v16            ; CHECK-NEXT: 66 8f 05 ff 00 00 00
push ds            ; CHECK-NEXT: 1e
pop fs             ; CHECK-NEXT: 0f a1

; Sizes that ml gives to words without a suffix
iret    ; CHECK-NEXT: 66 cf
iretd   ; CHECK-NEXT: cf
pushf   ; CHECK-NEXT: 66 9c
pushfd  ; CHECK-NEXT: 9c
pusha   ; CHECK-NEXT: 60
pushaw  ; CHECK-NEXT: 66 60
popa    ; CHECK-NEXT: 61

; Segment and system registers
mov ds, ax     ; CHECK-NEXT: 66 8e d8
mov ds, eax    ; CHECK-NEXT: 8e d8
mov ax, ds     ; CHECK-NEXT: 66 8c d8
mov v16, ds    ; CHECK-NEXT: 8c 1d ff 00 00 00
mov [eax], ds  ; CHECK-NEXT: 8c 18
mov es, v32    ; CHECK-NEXT: 8e 05 ff 00 00 00
mov cr4, eax   ; CHECK-NEXT: 0f 22 e0
mov eax, tr6   ; CHECK-NEXT: 0f 24 f0
mov tr3, ebx   ; CHECK-NEXT: 0f 26 db
lar eax, v32   ; CHECK-NEXT: 0f 02 05 ff 00 00 00
sldt ax        ; CHECK-NEXT: 66 0f 00 c0

; Indirect transfers
jmp ax               ; CHECK-NEXT: 66 ff e0
jmp v16              ; CHECK-NEXT: 66 ff 25 ff 00 00 00
call v32             ; CHECK-NEXT: ff 15 ff 00 00 00
jmp v48              ; CHECK-NEXT: ff 2d ff 00 00 00
call far ptr [eax]   ; CHECK-NEXT: ff 18
call near ptr [eax]  ; CHECK-NEXT: ff 10

; Memory takes its size from a number that has one
mov [eax], byte ptr 1  ; CHECK-NEXT: c6 00 01
add [eax], word ptr 1  ; CHECK-NEXT: 66 81 00 01 00
mov [eax], offset v32  ; CHECK-NEXT: c7 00 ff 00 00 00

; Other sizes of memory
lds eax, v48         ; CHECK-NEXT: c5 05 ff 00 00 00
les ax, v32          ; CHECK-NEXT: 66 c4 05 ff 00 00 00
bound eax, v64       ; CHECK-NEXT: 62 05 ff 00 00 00
lea eax, offset v32  ; CHECK-NEXT: 8d 05 ff 00 00 00
addps xmm1, v8       ; CHECK-NEXT: 0f 58 0d ff 00 00 00
cvtss2si eax, v64    ; CHECK-NEXT: f3 0f 2d 05 ff 00 00 00
punpcklbw mm0, v64   ; CHECK-NEXT: 0f 60 05 ff 00 00 00

; What only ml 6.14 accepts
addss xmm0, [eax]           ; CHECK-NEXT: f3 0f 58 00
movntq dword ptr [eax], mm0 ; CHECK-NEXT: 0f e7 00
sete [eax]                  ; CHECK-NEXT: 0f 94 00
imul eax, 80000000h         ; CHECK-NEXT: 69 c0 00 00 00 80
add bx, dword ptr 1         ; CHECK-NEXT: 66 81 c3 01 00
lock add eax, ebx           ; CHECK-NEXT: f0 03 c3

; Words that stand for a number
cmpltps xmm1, xmm2    ; CHECK-NEXT: 0f c2 ca 01
cmpunordss xmm1, v32  ; CHECK-NEXT: f3 0f c2 0d ff 00 00 00 03
setnae al             ; CHECK-NEXT: 0f 92 c0
cmovpo eax, ebx       ; CHECK-NEXT: 0f 4b c3
pfadd mm0, v64        ; CHECK-NEXT: 0f 0f 05 ff 00 00 00 9e
end
