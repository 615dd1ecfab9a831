; Each error has the number that ml gives it.
; RUN: not %omasm -c -Fo%t.obj %s | sort -t'(' -k2n | FileCheck %s --implicit-check-not=': error'

.686p
.model flat
.mmx
.k3d
.xmm
assume fs:nothing, gs:nothing
extern v8:byte, v16:word, v32:dword, v48:fword, v64:qword, v80:tbyte
.code
lea [eax], eax
; CHECK: ([[@LINE-1]]) : error A2000: memory operand not allowed in context
add 5, eax
; CHECK: ([[@LINE-1]]) : error A2001: immediate operand not allowed
add ds, eax
; CHECK: ([[@LINE-1]]) : error A2040: segment register not allowed in context
push al
; CHECK: ([[@LINE-1]]) : error A2149: byte register cannot be first operand
fld eax
; CHECK: ([[@LINE-1]]) : error A2150: word register cannot be first operand
inc cr0
; CHECK: ([[@LINE-1]]) : error A2151: special register cannot be first operand
fadd st(1)
; CHECK: ([[@LINE-1]]) : error A2152: coprocessor register cannot be first operand
imul bl, al
; CHECK: ([[@LINE-1]]) : error A2149: byte register cannot be first operand
add eax
; CHECK: ([[@LINE-1]]) : error A2008: syntax error
cld eax
; CHECK: ([[@LINE-1]]) : error A2008: syntax error
fabs st(1)
; CHECK: ([[@LINE-1]]) : error A2008: syntax error
movsb [edi]
; CHECK: ([[@LINE-1]]) : error A2016: expression expected
lodsb [esi], [esi]
; CHECK: ([[@LINE-1]]) : error A2141: too many operands to instruction
add eax, bx
; CHECK: ([[@LINE-1]]) : error A2022: instruction operands must be the same size
mov v16, eax
; CHECK: ([[@LINE-1]]) : error A2022: instruction operands must be the same size
mov ax, offset v32
; CHECK: ([[@LINE-1]]) : error A2022: instruction operands must be the same size
lds eax, v32
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
bound ax, v48
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
shld v32, bx, cl
; CHECK: ([[@LINE-1]]) : error A2022: instruction operands must be the same size
enter 1, 256
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
inc [eax]
; CHECK: ([[@LINE-1]]) : error A2023: instruction operand must have size
shl [eax], 1
; CHECK: ([[@LINE-1]]) : error A2023: instruction operand must have size
call [eax]
; CHECK: ([[@LINE-1]]) : error A2023: instruction operand must have size
fld [eax]
; CHECK: ([[@LINE-1]]) : error A2023: instruction operand must have size
movs [edi], [esi]
; CHECK: ([[@LINE-1]]) : error A2023: instruction operand must have size
fild v8
; CHECK: ([[@LINE-1]]) : error A2024: invalid operand size for instruction
int 256
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
bswap ax
; CHECK: ([[@LINE-1]]) : error A2024: invalid operand size for instruction
jmp v64
; CHECK: ([[@LINE-1]]) : error A2024: invalid operand size for instruction
lgdt v32
; CHECK: ([[@LINE-1]]) : error A2024: invalid operand size for instruction
mov al, ebx
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
mov v32, v32
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
mov [eax], 1
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
mov [eax], 12345678h
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
movzx eax, [eax]
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
add al, 256
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
shl eax, 256
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
imul ax, 12345h
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
pop cs
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
paddb mm0, v32
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
comiss xmm0, v64
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
stos dword ptr fs:[edi]
; CHECK: ([[@LINE-1]]) : error A2070: invalid instruction operands
lock mov [eax], ebx
; CHECK: ([[@LINE-1]]) : error A2068: instruction prefix not allowed
rep cmpsb
; CHECK: ([[@LINE-1]]) : error A2068: instruction prefix not allowed
repne movsb
; CHECK: ([[@LINE-1]]) : error A2068: instruction prefix not allowed
rep ret
; CHECK: ([[@LINE-1]]) : error A2068: instruction prefix not allowed
lock jmp $
; CHECK: ([[@LINE-1]]) : error A2068: instruction prefix not allowed
end
