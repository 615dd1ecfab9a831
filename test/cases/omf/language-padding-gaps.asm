; Padding in a structure is left unwritten after a string or a DUP, and far data has the alignment of the rest in 32 bits.
.386
.model small
Mixed struct 4
text db 'abc'
one  dd 1
run  db 3 dup (2)
two  dd 2
last db 3
Mixed ends
Zeros struct
mark db 0
rest dw 0
Zeros ends
.fardata
    Zeros <','>
    Mixed <>
    Mixed <'x'>
    dw opattr flat
end
