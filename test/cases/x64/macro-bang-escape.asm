; The ! operator makes the next character of an argument literal.
option casemap:none

spell macro text
    db "&text", 0
endm
.data
    spell <a!>b>
    spell <a!!b>
    spell <!<x>
    spell a!,b
    spell <100!%>
    spell <a!;b>
end
