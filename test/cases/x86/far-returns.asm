; RETW and RETD are far returns.
.686
.model flat
.code
    retw
    retd
    retw 4
    retd 8
    retn 0FFFFFF00h
end
