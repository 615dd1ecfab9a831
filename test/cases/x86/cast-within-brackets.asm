; A pointer type on a register in brackets types the memory, and a field may stand in parentheses.
.686
.model flat, stdcall
option casemap:none

.code
Pair struct
  x dd ?
  y dw ?
Pair ends
PPair typedef ptr Pair
PFar typedef ptr far
mov [PPair ptr eax].y, 1
mov [ebx].Pair.(y), cx
jmp PFar ptr [ebx]
inc [offset item + edi]
dw opattr (byte ptr [eax]), opattr (byte ptr [esp])
item dd 0
dw opattr [eax], opattr (dword ptr [ecx]), opattr [ecx * 2]
end
