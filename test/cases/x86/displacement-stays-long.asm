; A displacement keeps four bytes if the widest padding needs them.
.686
.model flat
.code
    mov al, (after - before)[ebx]
before:
    db 120 dup (0)
    align 16
after:
end
