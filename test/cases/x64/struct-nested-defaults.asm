; What an initialiser leaves out comes from the field's default, not from its type's.
option casemap:none

.code
Bits record hi:4, lo:4
Inner struct
  a db 1
  b db 3 dup (7)
Inner ends
Outer struct
  x Inner <2, 3 dup (4)>
  r Bits <5, 6>
  s db "abc"
Outer ends
Outer <<3>>
Outer <<, 2 dup (9)>, <, 1>, "">
end
