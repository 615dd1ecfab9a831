; In an aligned STRUCT, an array aligns by its element and a structure field by its own widest member.
option casemap:none

Bytes3 struct
    b db 3 dup (?)
Bytes3 ends
Words struct 2
    w dw 3 dup (?)
Words ends
Mixed struct 8
    a db ?
    b Bytes3 <>
    d db ?
    e Words <>
    f db ?
    g dw 4 dup (?)
Mixed ends
.data
    db Mixed.b, Mixed.d, Mixed.e, Mixed.f, Mixed.g, sizeof Mixed
end
