; VARARG may mark only the last parameter of a macro.
option casemap:none

put macro items:vararg, last
    db items
endm
.data
    db 1
end
