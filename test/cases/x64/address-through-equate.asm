; An equate of a procedure takes that procedure's address.
.code
a proc
    ret
a endp
same equ a
next equ a+1
.data
    dq same, next
end
