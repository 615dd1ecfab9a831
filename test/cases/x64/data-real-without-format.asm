; A real in a size that has no real format is zero.
.data
    db 18, 19.20, 21
    dw -1.5, 2
    df 2.5
end
