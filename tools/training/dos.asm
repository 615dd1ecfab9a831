; A 16-bit program.
.model medium, c
.386
; From here on it is repeated, with a number for each #.
.data
count# dw #
text#  db "Line #", 13, 10, "$"
.code part#
Show# proc uses si, column:word
    mov si, offset text#
    mov bx, column
@@: lodsb
    mov es:[bx+di], al
    add bx, 2
    cmp al, '$'
    jne @B
    dec count#
    jz done#
    invoke Show#, ax
    mov ah, 9
    int 21h
done#:
    ret
Show# endp
