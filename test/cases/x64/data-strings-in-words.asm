; A string in DW or DD is a number, so its last character comes first in memory.
option casemap:none

.data
    db "ab"
    dw "ab", "c"
    dd "abcd", "ab"
    db "a" + 1, "z" - "a"
.code
    cmp eax, "RIFF"
    mov ax, 'OK'
end
