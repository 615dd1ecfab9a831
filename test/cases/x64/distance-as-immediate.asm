; A distance between labels takes the widest field, unless it is the right side of a product.
.data
table dq 1, 2
bytes = $ - table
count equ bytes / 8
.code
    mov rbx, bytes
    mov rbx, count + 1
    mov rbx, 20 - bytes
    mov rbx, -bytes
    mov rbx, later
    mov rbx, 8 * count
    mov rbx, dword ptr bytes
    mov ebx, bytes
    mov qword ptr [rax], bytes
    add rbx, bytes
    add rbx, 8 * count
later = bytes
end
