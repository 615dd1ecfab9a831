; A LOCAL is aligned to at most four bytes, and the frame to eight.
.code
p proc
    local a:byte, b:xmmword, d:byte, e:fword, f[3]:word, g:qword
    lea rax, b
    lea rax, e
    lea rax, f
    lea rax, g
    ret
p endp
end
