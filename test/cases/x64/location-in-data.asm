; As an address in data, $ is the start of the section, and programs rely on it.
Link struct
    value dd ?
    next dd ?
Link ends
.data
n = 0
rept 3
    n = n + 1
    Link <n, $ + n * sizeof Link>
endm
size1 dd $ - offset size1
end
