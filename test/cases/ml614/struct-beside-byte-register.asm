; An ASSUME that was never undone still lets bytes be copied through its register.
.686
.model flat
Item STRUCT
    text db 120 dup(?)
Item ENDS
.data
entry Item <>
.code
    assume esi:ptr Item
    mov al, [esi]
    mov [esi], ah
    cmp bl, entry
end
