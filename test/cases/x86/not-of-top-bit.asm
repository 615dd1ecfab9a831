; NOT leaves ones in the upper half, which an immediate passes over.
.686
.model flat
.code
    and eax, not 80000000h
    mov ecx, not 0FFFFFFFFh
    push not 80000000h
end
