; EXTERNDEF makes an equate public, before or after its definition.
.686
.model flat, stdcall
option casemap:none
externdef Early:abs, Varying:abs
Early equ 5
Varying = 7
Late equ 6
externdef Late:abs
.data
    dd Early, Late
end
