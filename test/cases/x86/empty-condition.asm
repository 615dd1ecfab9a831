; An empty condition is true.
.386
.model flat
.code
    .if eax
        nop
    .elseif
        int 3
    .endif
    .if
        cli
    .elseif ebx
        sti
    .endif
    .while eax
        .break .if
        nop
    .endw
    .repeat
        nop
    .until
end
