; Fields of a named inner structure need its name, and those of an anonymous one do not.
option casemap:none

Outer struct
    lead dd ?
    struct pos
        x dw ?
        y dw ?
    ends
    struct
        z dd ?
    ends
Outer ends
.data
item Outer <1, <2, 3>, <4>>
.code
    mov ax, item.pos.y
    mov eax, item.z
    mov eax, sizeof item.pos
    mov ecx, Outer.pos.y
end
