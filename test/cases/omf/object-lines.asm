; /Zd gives each line of code its offset, under the name of its file.
; flags: -Zd
.model small
twice macro
    nop
    nop
endm
.code
p   proc
    twice
    include Inputs/lines.inc
    db 1
    ret
p   endp
.data
    nop
.code
    jmp p
end
