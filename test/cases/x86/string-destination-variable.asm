; A variable of a flat model may be the destination of a string instruction.
.686
.model flat
.data
v dd 0
.code
    stos v
    scas v
    movs v, v
    cmps v, v
end
