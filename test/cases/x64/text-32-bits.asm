; The macro language takes the low 32 bits of a number, and only an argument keeps the sign.
show macro value
    db "&value", 0
endm
.data
show %-5
show %(1 shl 32) + 5
show %not 0
rept (1 shl 32) + 2
    db 1
endm
db (1 shl 32) + 1 dup (2)
end
