; A LOCAL is aligned by the lowest bit of its type's size, and LENGTH counts it as one.
.686
.model flat, stdcall
option casemap:none

.code
Odd struct
  db 6 dup (?)
Odd ends
Work proc
  local a:byte, b:Odd, d:byte, e:tbyte, f[3]:word, g:qword
  lea eax, b
  lea eax, e
  lea eax, f
  lea eax, g
  push length f
  ret
Work endp
end
