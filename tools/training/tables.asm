; Data: tables of numbers, strings, addresses and structures.
.686
.model flat
Glyph struct
    advance dw 8
    outline dd ?
    title_  db "      "
Glyph ends
.data
; From here on it is repeated, with a number for each #.
bitmap# db 00h, 3Ch, 42h, 0A5h, 81h, 99h, 42h, 3Ch, 0FFh, 7Eh, 18h, 00h
        db 1, 22, 133, 4, 55, 6, 217, 8, 90, 10, 0, 0, 128, 64
        dw 1024, #, -3, 0FFFEh
        dd 0428A2F98h, 071374491h, 0B5C0FBCFh, 0E9B5DBA5h, #, 1732584193
        dq 0123456789ABCDEFh, #
scale#  real4 0.#, -2.5e3
        real8 3.14159265358979, #.5
        real10 2.718281828459045, #.25e-7
message# db "The glyph # could not be drawn", 0
length# equ $ - message#
        align 4
glyph#  Glyph <7, bitmap#, "g">, <>
        dd offset message#, length#, 4 dup (0)
spare#  db 16 dup (?)
