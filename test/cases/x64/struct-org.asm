; ORG inside a STRUCT moves the offset of the following fields.
option casemap:none

View struct
    whole dd ?
    org 0
    lo dw ?
    hi dw ?
    org 10h
    far_ db ?
View ends
.code
    mov ax, [rbx].View.hi
    mov al, [rbx].View.far_
    mov eax, sizeof View
end
