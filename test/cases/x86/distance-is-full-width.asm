; A distance between labels never becomes a sign-extended byte.
.686
.model flat, stdcall
option casemap:none

.code
one: nop
two: add ebx, two - one
push (two - one) * 2
gap equ two - one
cmp ecx, gap
mov al, offset two - offset one
mov eax, [ebx + (two - one)]
add ebx, low 5
end
