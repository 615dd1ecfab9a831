; An .exe program that sieves the primes below 50 in a far segment.
;
;   omasm -mz primes.asm

        .model small, c
        .stack

LIMIT   equ 50

        .fardata?
crossed db LIMIT dup (?)

        .data
heading db "Primes:$"
newline db 13, 10, "$"

        .code
print   proc text:ptr byte
        mov dx, text
        mov ah, 9
        int 21h
        ret
print   endp

; Prints a blank and a number.
number  proc uses si, value:word
        local digits[8]:byte
        lea si, digits[7]
        mov byte ptr [si], '$'
        mov ax, value
        mov cx, 10
        .repeat
            xor dx, dx
            div cx
            add dl, '0'
            dec si
            mov [si], dl
        .until ax == 0
        dec si
        mov byte ptr [si], ' '
        invoke print, si
        ret
number  endp

        .startup
        mov ax, seg crossed
        mov es, ax
        assume es:seg crossed
        mov di, offset crossed
        mov cx, LIMIT
        xor al, al
        rep stosb

        invoke print, addr heading
        mov si, 2
        .while si < LIMIT
            .if !crossed[si]
                invoke number, si
                mov di, si
                .while di < LIMIT
                    mov crossed[di], 1
                    add di, si
                .endw
            .endif
            inc si
        .endw
        invoke print, addr newline
        .exit 0
        end
