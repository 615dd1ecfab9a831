; A weak external keeps its relocations.
.code
a proc
    ret
a endp
extern w(a):proc
    call w
end
