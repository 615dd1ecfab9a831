; HIGH, LOW, HIGHWORD and LOWWORD pick parts of a constant and bind more tightly than addition.
option casemap:none

value equ 12345678h
.data
    db low value, high value
    dw lowword value, highword value
    db high highword value
    dw low 1FFh + 1
    dw high 1234h shl 4
end
