; An index binds more tightly than a sign.
.686
.model flat
.code
    mov eax, -4[ebp]
end
