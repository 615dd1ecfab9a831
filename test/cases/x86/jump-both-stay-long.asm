; Two jumps that would each fit only if the other were short both stay long.
.686
.model flat, stdcall
option casemap:none

.code
top: jmp bottom
db 123 dup (0)
jmp top
bottom:
end
