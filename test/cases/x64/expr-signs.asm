; A sum of mixed signs takes its sign from bit 63, and MOD is signed as the quotient is.
option casemap:none

.code
dq 0FFFFFFF8h - 3, 1 - 0FFFFFFF8h, 0FFFFFFF8h + 1, -1 + (not 7)
dq 7 mod -3, -7 mod 3, -7 mod -3
minus textequ %(0 - 4)
% db "&minus"
end
