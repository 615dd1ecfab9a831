; After a GOTO out of an IF in a prologue macro, ml64 also assembles the ELSE of an outer IF.
; RUN: %omasm -m64 -c -Fo%t.obj %s
; RUN: %coffdump %t.obj | FileCheck %s --match-full-lines
; CHECK: 000000 aa 90 01 04 c3
opening macro name, flags, argumentBytes, localBytes, registers, more
    if 1
        goto framed
    endif
:framed
    db 0AAh
    if 0
    endif
    exitm <0>
endm
inner macro
    if 0
    else
        nop
    endif
endm
outer macro
    if 1
        inner
        db 1
    else
        db 5
    endif
    db 4
endm
option prologue:opening
option epilogue:none
.code
work proc
    outer
    ret
work endp
end
