; A simplified segment directive or a $ in an equate brings the prologue forward, and ALIGN does not.
.686
.model flat, stdcall
option casemap:none

.code
nop
One proc a:dword
  align 8
  local b:dword
  ret
One endp
Two proc a:dword
.data
  db 1
.code
  align 8
  ret
Two endp
Three proc a:dword
spot equ $
  dd spot
Three endp
end
