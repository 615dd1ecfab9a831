; The processor at .MODEL sets the alignment of every simplified segment.
.386
.model flat
.686
.data?
    db ?
.const
    db 1
.code extra
    nop
end
