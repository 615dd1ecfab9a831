; A record gets no padding before it, but the structure's size is rounded up for it.
Bits RECORD upper:4, lower:28
Holder STRUCT 4
    head db 3
    flags Bits <1, 2>
    tail db 5
Holder ENDS
.data
    dw Holder.flags, Holder.tail, SIZEOF Holder
    Holder <>
end
