; The difference of two labels in one segment is a constant with no relocation, even before they are defined.
option casemap:none

.data
    dd last - first, (last - first) / 4
first dd 1, 2, 3
span = $ - first
last dd span
    dd first + (last - first)
.code
    mov eax, last - first
    add ecx, offset last - offset first
end
