; THIS and LABEL name an address with a type of their own.
option casemap:none
.data
Bytes equ this byte
Words label word
Whole dd 11223344h
Twice label dword
Twice dd 5
.code
    mov al, Bytes + 1
    mov ax, Words
    mov eax, Twice
end
