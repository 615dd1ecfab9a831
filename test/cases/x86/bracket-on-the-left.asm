; A bracketed number is memory only if it opens the operand, and parentheses undo that.
.686
.model flat
.code
slot = [4]
    mov eax, [4] + 1
    mov eax, 1 + [4]
    mov eax, 4[1]
    mov eax, ([4])
    mov eax, -[4]
    mov eax, slot
end
