; An absolute external is as wide as the field that takes it.
.686
.model flat
extern Count:abs
.code
    mov ax, Count
    mov eax, Count
    push Count
    pushw Count
    enter Count, 0
    ret Count
end
