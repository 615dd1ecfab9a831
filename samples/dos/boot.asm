; A boot sector. The BIOS loads it at 0:7C00h; it prints a line, waits for a key and boots again.
;
;   omasm -bin boot.asm

        .model tiny
        .code
        org 7C00h

start:  cli
        xor ax, ax
        mov ds, ax
        mov ss, ax
        mov sp, offset start            ; the stack grows down from the code
        sti
        cld

        mov si, offset message
        mov bx, 7                       ; page 0, grey
next:   lodsb
        test al, al
        jz done
        mov ah, 0Eh                     ; print as a teletype
        int 10h
        jmp next

done:   xor ah, ah                      ; wait for a key
        int 16h
        int 19h

message db "Booted by omasm", 13, 10, 0

        org start + 510
        dw 0AA55h                       ; the mark of a sector that can be booted
        end start
