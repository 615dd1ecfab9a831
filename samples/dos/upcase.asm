; A .com program that prints its arguments in capitals.
;
;   omasm /AT upcase.asm

        .model tiny

        .data
newline db 13, 10, "$"

        .code
        org 80h
count   db ?                            ; DOS puts the command line here, with a blank before it
line    db 127 dup (?)

        org 100h
start:  mov si, offset line + 1
        mov cl, count
        .while cl > 1
            lodsb
            .if al >= 'a' && al <= 'z'
                sub al, 'a' - 'A'
            .endif
            mov dl, al
            mov ah, 2                   ; print a character
            int 21h
            dec cl
        .endw
        mov dx, offset newline
        mov ah, 9                       ; print a string
        int 21h
        ret
        end start
