; An indirect call must have a size.
.code
    call [rax]
end
