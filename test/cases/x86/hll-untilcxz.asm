; .UNTILCXZ takes a !, and repeats while the bits of a test are set.
.686
.model flat, stdcall
.code
    .repeat
    .untilcxz !eax
    .repeat
    .untilcxz eax & 1
    .repeat
    .untilcxz !(eax == 1)
end
