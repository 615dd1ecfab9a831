; omasm's side of closures.cpp.
include Closures.inc

.code
sum PROC bound:QWORD, open:QWORD
    mov rax, bound
    add rax, open
    ret
sum ENDP

makeAdder PROC value:QWORD
    mov rax, $BIND(sum, 2, value)
    ret
makeAdder ENDP

freeAdder PROC closure:PTR
    FREECLOSURE closure
    ret
freeAdder ENDP
END
