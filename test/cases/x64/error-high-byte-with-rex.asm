; AH cannot go with a REX prefix.
.code
    mov ah, sil
end
