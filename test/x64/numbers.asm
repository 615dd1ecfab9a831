; Expressions have 64 bits, and numbers take the fields that ml64 gives them.
; RUN: %linewise %s %omasm -m64 | FileCheck %s --match-full-lines

big equ 123456789ABCDEF0h
.code
dq big shr 4             ; CHECK: ef cd ab 89 67 45 23 01
dq 1 shl 63              ; CHECK-NEXT: 00 00 00 00 00 00 00 80
dq 0FFFFFFFFh + 1        ; CHECK-NEXT: 00 00 00 00 01 00 00 00
dq not 1                 ; CHECK-NEXT: fe ff ff ff ff ff ff ff
dq 'abcdefgh'            ; CHECK-NEXT: 68 67 66 65 64 63 62 61
dd high32 big, low32 big ; CHECK-NEXT: 78 56 34 12 f0 de bc 9a

mov rax, -1                      ; CHECK-NEXT: 48 c7 c0 ff ff ff ff
mov rax, 0FFFFFFFFh              ; CHECK-NEXT: 48 b8 ff ff ff ff 00 00 00 00
mov rax, 0FFFFFFFFFFFFFFFFh      ; CHECK-NEXT: 48 b8 ff ff ff ff ff ff ff ff
mov rax, -100000000h             ; CHECK-NEXT: 48 b8 00 00 00 00 ff ff ff ff
and rsp, 0FFFFFFFFFFFFFFF0h      ; CHECK-NEXT: 48 83 e4 f0

; Where no field has eight bytes, the processor extends the sign of four.
cmp rax, 0FFFFFFFFh              ; CHECK-NEXT: 48 83 f8 ff
mov qword ptr [rcx], 80000000h   ; CHECK-NEXT: 48 c7 01 00 00 00 80
push 80000000h                   ; CHECK-NEXT: 68 00 00 00 80
add rax, -100000000h             ; CHECK-NEXT: {{.*}}2084{{.*}}
end
