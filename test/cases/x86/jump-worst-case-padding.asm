; A forward jump is short only if it would fit with the widest padding, but a jump back counts the real one.
.686
.model flat, stdcall
option casemap:none

.code
jz first
db 125 dup (0)
align 4
first:
align 16
back:
jz first
db 108 dup (0)
align 16
jmp last
jz back
db 124 dup (0)
last:
end
