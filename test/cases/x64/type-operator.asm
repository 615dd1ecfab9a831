; TYPE gives the size of a register, variable or type, 0 for a constant, and a distance code for a label.
option casemap:none

Pair struct
    a dd ?
    b dw 3 dup (?)
Pair ends
.data
item Pair <>
.code
spot:
    dw type al, type ax, type eax, type 5
    dw type item, type item.b, type Pair, type tbyte, type fword
    dw type (word ptr item), type [rbx], type spot
    mov (type item.b) ptr [rbx], 1
end
