; A constant expression cannot divide by zero.
option casemap:none

zero equ 0
.data
    dd 4 / 2
    dd 4 / zero
end
