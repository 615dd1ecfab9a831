; A sum of mixed signs takes its sign from bit 31, MOD is signed as the quotient is, and a shift by 32 does nothing.
.686
.model flat, stdcall
option casemap:none

.code
dq 0FFFFFFF8h - 3, 1 - 0FFFFFFF8h, 0FFFFFFF8h + 1, -1 + (not 7)
dq 7 mod -3, -7 mod 3, -7 mod -3
dd 1 shl 32, 1 shl 33, -1 shr 32, -1 shr 64
minus textequ %(0 - 4)
% db "&minus"
end
