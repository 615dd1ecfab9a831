; `$` and ALIGN in a structure, and defaults that hold addresses.
option casemap:none
Inner struct 4
    first db 1
    where db $
    size_ = $
    align
    last db 2
Inner ends
Flags record high_:4 = 3, low_:4 = 1
.data
Target dd 0
Outer struct
    links dd Target, Target + 4
    bits Flags <>
Outer ends
    Inner <>
    dd size_
    Outer <>
    Outer <<9>>
    dd mask low_, mask Flags, width Flags
end
