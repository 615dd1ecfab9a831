; A declaration's parameter may be named as a type is, though no PROC can keep that name.
; RUN: %expands %s %t.obj
.686
.model flat, stdcall
include Objects.inc

Point STRUCT
    x dd ?
Point ENDS

CLASS Dot
    CONSTRUCTOR point:PTR Point
Dot ENDS

.code
Dot.Init PROC where:PTR Point
    ret
Dot.Init ENDP

    NEWOBJECT Dot, 0
END
