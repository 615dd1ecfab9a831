; In a sum, the type of a field prevails over any but that of a variable in a segment.
.686
.model flat, stdcall
option casemap:none
Pair struct
    wide dd ?
    half dw ?
Pair ends
.data
Global dd 1
Plain equ Pair.half
.code
Sums proc
    local buffer[8]:byte, item:Pair
    mov eax, buffer[Pair.wide]
    inc Pair.half[buffer]
    inc item.wide + Pair.half
    inc buffer - Pair.half
    inc (Pair ptr [ebx]).wide + Pair.half
    inc Global[Pair.half]
    mov eax, [ebx + Plain]
    ret
Sums endp
end
