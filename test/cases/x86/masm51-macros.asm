; Blanks separate arguments, and each level of nesting takes one ampersand.
; flags: -WX -Zm

.386
.model flat
show macro first, second, third
    db '&first/&second/&third'
endm
table macro
    irp number, <1, 2>
        entry&&number db number
    endm
endm
cpuid macro
    db 0Fh, 0A2h
endm
.code
    show a b c
    show a , b
    show <a b> c
    show a ,, c
    show a b c d
    table
    mov al, entry2
    cpuid
end
