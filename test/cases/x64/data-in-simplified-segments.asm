; .DATA, .CONST and .DATA? make separate sections, and each directive resumes its section.
option casemap:none

.data
a db 1
.const
b dd a, d
.data?
d dd 100 dup (?)
e db ?
.data
    dd e, b
.code
    mov al, e
end
