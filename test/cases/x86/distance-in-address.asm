; A distance between labels takes the shortest displacement, even before its labels.
.686
.xmm
.model flat
.data
first db 4 dup (0)
second db 0
size_of_first = second - first
.code
before:
    nop
after:
    lea eax, [later - after + eax]
    mov eax, [eax + (second - first)]
    mov eax, [eax + size_of_first]
    mov eax, [eax + (offset second - offset first) * 2]
later:
end
