; An OFFSET within an address makes it a DWORD, whatever the variable is.
.686
.model flat, stdcall
option casemap:none
Pair struct
    wide dd ?
    half dw ?
Pair ends
.data
Tiny db 1
Item Pair <>
Start = offset Tiny
.code
    mov eax, [offset Tiny + edx]
    mov [edx + offset Tiny], 1
    inc [ecx + offset Item.half]
    jmp [ebx*4 + offset Item]
    inc [ebx + offset Pair.half]
    mov al, [ebx + Start]
    mov eax, offset Pair
end
