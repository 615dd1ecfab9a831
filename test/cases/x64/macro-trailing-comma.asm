; A comma that only a blank argument leaves at the end of a line joins nothing.
option casemap:none

.code
put macro a, b
  db a, b
  db 9,
     8
endm
put 1
none textequ <>
db 2, none
   3
for item, <a, >
  db 4
endm
end
