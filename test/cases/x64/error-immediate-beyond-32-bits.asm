; Only MOV to a register takes an immediate of 64 bits.
.code
    add rax, 100000000h
end
