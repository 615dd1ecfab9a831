; The low word of an address has a relocation of 16 bits.
.686
.model flat, stdcall
option casemap:none
.data
    dd 0
Here dd 0
    dw lowword offset Here
    dd lowword offset Here
.code
    mov ax, lowword offset Here
end
