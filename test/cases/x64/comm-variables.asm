; COMM gives the linker a size.
comm one:qword, three:byte:3
.code
    mov rax, one
end
