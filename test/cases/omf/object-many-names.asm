; Externals past the 127th are numbered in two bytes.
.model small
declare macro n
    extern name_of_an_external_&n:word
endm
count = 0
repeat 130
    declare %count
    count = count + 1
endm
.code
    mov ax, name_of_an_external_126
    mov ax, name_of_an_external_127
    mov ax, name_of_an_external_129
end
