; A number as an address has the width of the frame or, where none is assumed, of the module.
.386
narrow segment use16
    mov ax, es:[5]
    mov ax, cs:[5]
    assume es:narrow
    mov ax, es:[5]
narrow ends
wide segment
    mov eax, es:[5]
    mov eax, fs:[5]
wide ends
end
