; An instruction without a broadcast is refused at its first operand.
.code
    vpaddb zmm0, zmm1, dword bcst [rax]
end
