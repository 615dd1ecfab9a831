; A RECORD variable packs its initialisers, and blank ones take the field defaults.
option casemap:none

Mode record on:1 = 1, speed:3 = 5, lane:4
.data
first Mode <>
    Mode <0, , 9>
    Mode {, 2}
    Mode 2 dup (<1, 7, 15>)
.code
    and first, mask speed
end
