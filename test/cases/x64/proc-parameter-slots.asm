; Each parameter takes its size, rounded up to eight bytes.
.code
p proc a:byte, b:xmmword, d:real4, e:tbyte, g:ptr
    lea rax, b
    lea rax, d
    lea rax, e
    lea rax, g
    ret
p endp
end
