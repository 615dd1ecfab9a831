; A constant with a segment override stands for memory.
.686
.model flat, stdcall
option casemap:none
Slot = ds:[4]
Half = word ptr ds:[8]
.code
    mov eax, Slot
    push Slot + 4
    inc Half
    dd Slot
end
