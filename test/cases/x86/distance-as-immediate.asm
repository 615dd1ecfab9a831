; A distance between labels takes a full field, unless it is the right side of a product or mask.
.model flat
.data
table dd 1, 2
count = ($ - table) / 4
.code
    add ebx, count
    add ebx, 1 + count
    add ebx, 20 - count
    add ebx, count * 4
    add ebx, 4 * count
    add ebx, 64 / count
    add ebx, 1 shl count
    add ebx, 1 or count
end
