; Inside quotes a parameter is replaced only when an & touches it.
option casemap:none

show macro who
    db "who", 0
    db "&who", 0
    db "who&", 0
    db '<&who&>', 0
    db "a&b &whom x&who&y", 0
endm
.data
    show Ann
end
