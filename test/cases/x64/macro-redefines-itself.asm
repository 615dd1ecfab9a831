; A macro that redefines itself finishes its old body, and later calls use the new one.
option casemap:none

once macro
    db 1
    once macro
        db 2
    endm
    db 3
endm
.data
    once
    once
    once
end
