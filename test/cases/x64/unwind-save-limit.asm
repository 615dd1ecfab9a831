; A save takes the far form above 0FBF0h.
.code
f proc frame
    .savereg rbx, 0FBF0h
    .savereg rbx, 0FBF8h
    .savexmm128 xmm6, 0FBF0h
    .savexmm128 xmm6, 0FC00h
    .endprolog
    ret
f endp
end
