; SIZEOF and its kin take a name, and an index is added to the result.
option casemap:none
Pair struct
    wide dd ?
    half dw ?
Pair ends
.data
Table dd 3 dup (1)
Item Pair <>
.code
    mov eax, sizeof Table[4]
    mov eax, lengthof Table[rbx]
    mov eax, size Item.half[4]
    mov eax, type Table[4]
end
