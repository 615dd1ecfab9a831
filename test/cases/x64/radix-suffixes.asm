; Under .RADIX 16 the letters B and D are digits, so Y and T mark binary and decimal.
option casemap:none

.data
    dd 101b, 101y, 17o, 17q, 19d, 19t, 0Ah
.radix 16
    dd 10, 101b, 19d, 101y, 19t, 17o
.radix 2
    dd 1010, 12t, 0Fh
.radix 10
    dd 10
end
