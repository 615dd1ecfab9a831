; A structure aligns by its widest member whatever its own packing, and only the outermost is padded.
option casemap:none

.code
Packed struct 1
  a db ?
  b dd ?
Packed ends
Outer struct 8
  z db ?
  p Packed <>
Outer ends
Tail struct 4
  struct
    a dd ?
    b db ?
  ends
  d db ?
Tail ends
Below struct
  org -8
  dd 3 dup (?)
Below ends
db Outer.p, sizeof Outer, Tail.d, sizeof Tail, sizeof Below
end
