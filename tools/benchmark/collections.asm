; The work that collections.cpp times, done with Collections.inc. Each procedure gives a sum.
.386
.model flat, c
include Collections.inc

.data
items List <>
table Map <>

.code
appendAll PROC USES xbx numbers:PTR, limit:PTR
    mov xbx, numbers
    .REPEAT
        METHOD items.append, [xbx]
        add xbx, @PointerSize
    .UNTIL xbx == limit
    mov xax, items.Count
    ret
appendAll ENDP

sortAll PROC compare:PTR
    METHOD items.sort, compare
    METHOD items.get, 100
    ret
sortAll ENDP

insertAll PROC USES xbx keys:PTR, limit:PTR
    mov xbx, keys
    .REPEAT
        METHOD table.put, [xbx], 3
        add xbx, @PointerSize
    .UNTIL xbx == limit
    mov xax, table.Count
    ret
insertAll ENDP

lookUpAll PROC USES xbx keys:PTR, limit:PTR
    LOCAL sum:PTR
    mov sum, 0
    mov xbx, keys
    .REPEAT
        METHOD table.get, [xbx]
        add sum, xax
        add xbx, @PointerSize
    .UNTIL xbx == limit
    mov xax, sum
    ret
lookUpAll ENDP

freeAll PROC
    FINIOBJECT items
    FINIOBJECT table
    ret
freeAll ENDP
END
