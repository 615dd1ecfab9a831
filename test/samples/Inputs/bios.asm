; Boots boot.bin as a BIOS would. What it prints goes to standard output, and it ends when it waits
; for a key.
        .model tiny
        .code
        org 100h
start:  mov ax, 3D00h
        mov dx, offset file
        int 21h
        mov bx, ax
        mov ax, 2516h
        mov dx, offset keyboard
        int 21h
        mov ax, 2510h
        mov dx, offset video
        int 21h
        xor ax, ax
        mov ds, ax
        mov dx, 7C00h
        mov cx, 512
        mov ah, 3Fh
        int 21h
        cmp word ptr ds:[7DFEh], 0AA55h
        jne keyboard
        jmp cs:sector

video:  mov dl, al
        mov ah, 2
        int 21h
        iret

keyboard:
        mov ax, 4C00h
        int 21h

sector  dd 7C00h
file    db "boot.bin", 0
        end start
