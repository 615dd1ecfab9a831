; For six bytes, INVOKE pushes a number or an OFFSET with the segment 0, and ADDR with its segment.
.686
.model flat, c
Pointer proto :far ptr
Six proto :fword
.data
item dd 0
.code
    invoke Pointer, 0
    invoke Pointer, 12345678h
    invoke Pointer, offset item
    invoke Six, -1
    invoke Six, addr item
end
