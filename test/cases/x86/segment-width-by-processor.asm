; A segment is 16-bit until a directive names a 32-bit processor, and COFF can hold such a segment.
extern outside:near
narrow segment 'CODE'
start:
    mov ax, offset start
    mov eax, [bx+si]
    call outside
    dw @WordSize, start
narrow ends
.386
wide segment 'CODE'
    mov ax, @WordSize
wide ends
stated segment use16 'CODE'
    push 1000h
stated ends
end
