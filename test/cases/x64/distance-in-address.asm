; A distance between labels takes the shortest displacement, even before its labels.
.data
first db 4 dup (0)
second db 0
size_of_first = second - first
.code
before:
    nop
after:
    lea eax, [later - after + rax]
    mov eax, [rax + (second - first)]
    mov eax, [rax + size_of_first]
    mov eax, [rax + (offset second - offset first) * 2]
later:
end
