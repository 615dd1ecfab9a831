; A LOCAL of an odd size is not aligned, only a plain number in .EXIT joins the function's, an equate
; of an OFFSET is no far pointer, and DQ takes a string of eight characters.
.model small, c
Odd struct
    dd ?
    db ?
Odd ends
five equ 5
.data
text dq "abcdefgh", 2 dup ("abcde")
where = offset text
    dd where
.code
frame proc
    local one:Odd, two:Odd, three:word
    lea ax, one
    lea ax, two
    lea ax, three
    .exit 5
    .exit five
frame endp
end
