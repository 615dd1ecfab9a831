; PUSH has no field for an address.
.data
b db 1
w dw 2
d dd 3
q dq 4
x db 16 dup (5)
.code
    push offset q
end
