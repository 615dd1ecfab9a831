; DUP nests, repeats whole lists and strings, and accepts a count of zero.
option casemap:none

.data
    db 2 dup (1, 2 dup (2, 3), 4)
    db 3 dup ("ab")
    dw 0 dup (5)
    dw 2 dup (?, 6)
    db (1 + 2) dup (7)
here dd 2 dup (here)
end
