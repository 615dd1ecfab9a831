; An address without registers has the width of the segment that it lies in.
.386
sized struct
own dw type sized
    db ?
sized ends
wide segment use32
large dd 0
    sized <>
    assume ds:narrow
    mov eax, dword ptr small
    add small, 1000h
wide ends
narrow segment use16
small dw 0
    assume ds:wide, es:wide
    mov eax, large
    add large, 1000h
    mov ax, es:[0B8000h]
    mov bx, es:[2]
narrow ends
end
