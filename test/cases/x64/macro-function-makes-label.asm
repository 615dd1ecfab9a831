; A macro function at the start of a line may return a label definition.
option casemap:none

entry macro suffix
    public door_&suffix
    exitm <door_&suffix:>
endm
.code
    nop
entry(front)
    inc eax
entry (back)
    jmp door_front
end
