; An array field takes a bracketed list, and the elements left out keep their defaults.
option casemap:none

Row struct
    cells dw 4 dup (1)
    more db 3 dup (9)
Row ends
.data
    Row <<7, 8>>
    Row {{5, 5, 6}, {1}}
    Row <, <1, 2, 3>>
end
