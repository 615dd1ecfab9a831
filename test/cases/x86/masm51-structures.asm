; Fields have global names, and the dot only adds.
; flags: -WX -Zm

.386
.model flat
NODE struc
    next  dd ?
    count dw ?
NODE ends
SKIP = 8
.code
    mov eax, [ebx].next
    mov ax, [ebx.count]
    mov [ebx].count, 1
    mov eax, [ebx].SKIP
    mov eax, count
    mov eax, dword[ebx]
    db size NODE, type count
end
