; A declaration that follows a definition makes it public. Only a procedure is then decorated.
.686
.model flat, stdcall
option casemap:none
.data
Count dd 0
externdef Count:dword
.code
Hidden proc private
    ret
Hidden endp
externdef Hidden:near
Shown proto :dword
Shown proc value:dword
    ret
Shown endp
Later proto
Later proc
    ret
Later endp
end
