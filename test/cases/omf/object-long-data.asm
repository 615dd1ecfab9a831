; Data of any length keeps each address whole, wherever a record ends.
.model small
.data
x   db 1022 dup (1)
    dd x
    db 1019 dup (2)
    dw x + 1, x - 1, seg x
end
