; OFFSET needs a label.
.code
    mov eax, offset 5
end
