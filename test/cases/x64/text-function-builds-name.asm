; @CatStr may build the name that a line defines.
option casemap:none

n = 0
.data
rept 3
    @CatStr(slot, %n) dd n + 10h
    n = n + 1
endm
    dd slot2, @CatStr(slot, %n - 2)
end
