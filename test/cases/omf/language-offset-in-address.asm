; The register in OFFSET reg:label gives the frame of an immediate, but not that of an address.
.model small
.data
item dw 0
.code
table dw 0
    mov ax, offset ds:table
    mov ax, [bx + offset ds:table]
    mov ax, (offset ds:table)[bx]
    mov ax, [offset ds:table]
    mov ax, es:[bx + offset ds:table]
    lea ax, [bx + offset ds:table]
    mov ax, [bx + offset cs:item]
    mov ax, [bx + offset DGROUP:table]
    mov ax, es:item + ss:[4]
end
