; The fields of an unnamed inner structure or union are aligned one by one.
Outer struct 8
    db ?
    struct
        narrow db ?
        wide dd ?
    ends
    db ?
    union
        quad dq ?
        half dw ?
    ends
    last db ?
Outer ends
.data
db Outer.narrow, Outer.wide, Outer.quad, Outer.half, Outer.last, sizeof Outer
end
