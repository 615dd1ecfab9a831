; A code label just before a PROC is a function too, and one just after it is not.
.code
before::
first proc
after:: ret
first endp
early::
second proc
    lea rax, early
    ret
second endp
.data
    dq after
end
