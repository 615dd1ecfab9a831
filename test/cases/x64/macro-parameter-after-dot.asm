; A parameter after a dot is replaced in code, but not in a literal or in the arguments of a known macro.
option casemap:none

.code
Pair struct
  x db ?
  y db ?
Pair ends
spell macro text
  db "&text"
endm
use macro f
  mov al, Pair.f
  spell Pair.f
  t textequ <Pair.f>
  % db "&t"
  q catstr <">, <f>, <">   ; a quote alone
  db q
  db @CatStr(!", f, !")
endm
use y
pair macro a, b
  db "&a&b", "&a&&b"
endm
pair 1, 2
end
