; ? and ORG leave bytes unwritten, and what an ORG goes back to is replaced.
shared segment common
x   db 1, ?, 2, 20 dup (?), 3
    org 40h
    dw x, x, x
    org 10h
    dw x
    org 42h
    dw 5
    org 50h
    db ?
shared ends
screen segment at 0B800h
    org 160
row dw ?
screen ends
public row
end
