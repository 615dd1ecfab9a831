; The epilogue takes away a prefix of RET.
.686
.model flat, stdcall
option casemap:none
.code
Saves proc uses ebx
    rep ret
Saves endp
end
