; A blank element of an array field keeps its default.
Row struct
    cells dw 7, 8, 9
Row ends
.data
    Row <<, 5>>
    Row <{1, , 3}>
end
