; BND and REXW go with branches, and are dropped where they are needless.
.code
here:
    bnd jmp here
    bnd jz here
    bnd call here
    bnd jmp near ptr here
    bnd jmp rax
    bnd ret 8
    rexw jmp rax
    rexw jmp r8
    rexw call fword ptr [rax]
    rexw jmp qword ptr [rax]
    rexw jmp here
end
