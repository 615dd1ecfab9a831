; SPL to DIL need a REX prefix, which AH to BH cannot have.
.code
    mov sil, al
    mov ah, bl
    cmp r10b, spl
    movzx eax, ah
    movsx rax, dil
    setc bpl
    xchg al, r8b
end
