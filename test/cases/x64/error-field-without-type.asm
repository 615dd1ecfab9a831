; A field name after an untyped register is not found.
option casemap:none

Pair struct
    left dd ?
    right dd ?
Pair ends
.code
    mov eax, [rbx].right
end
