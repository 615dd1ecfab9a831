; Comparing types with EQ tells apart types of equal size.
option casemap:none

kind macro what
    if (type what) eq sdword
        db 1
    elseif (type what) eq real4
        db 2
    elseif (type what) eq dword
        db 3
    else
        db 4
    endif
endm
.data
a sdword 0
b real4 0.0
c_ dword 0
d word 0
    kind a
    kind b
    kind c_
    kind d
    kind eax
end
