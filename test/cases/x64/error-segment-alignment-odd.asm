; ALIGN of a segment takes a power of two.
x segment align(3)
    db 1
x ends
end
