; LEA of a procedure in the same section is relocated, and a call is not.
.code
a proc
    ret
a endp
b proc private
    call b
    lea rax, a
    lea rax, inner
inner: ret
b endp
end
