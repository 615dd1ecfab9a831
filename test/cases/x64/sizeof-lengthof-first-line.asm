; SIZEOF and LENGTHOF cover one logical line, while SIZE and LENGTH see only a leading DUP.
option casemap:none

.data
a dw 1, 2, 3
  dw 4
b dd 3 dup (1), 2
d db "hello", 0
e dw 1, 2,
     3, 4
f db 2 dup (3 dup (1), 2)
for v, <a, b, d, e, f>
    db sizeof v, lengthof v, size v, length v, type v
endm
end
