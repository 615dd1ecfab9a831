; A UNION is as large as its largest member, and only its first member is initialised.
option casemap:none

Cell union
    b db 11h
    w dw 2222h
    text db 5 dup (33h)
Cell ends
.data
one Cell <>
    Cell <44h>
    db sizeof Cell, Cell.text, type one.w
end
