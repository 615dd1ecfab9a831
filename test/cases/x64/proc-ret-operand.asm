; The caller removes the arguments, unless RET has an operand.
.code
p proc a:qword
    ret
    ret 8
    rep ret
    iretd
p endp
end
