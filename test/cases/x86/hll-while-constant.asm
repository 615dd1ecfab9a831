; .WHILE enters a loop untested for a constant other than zero, even after a !.
.686
.model flat, stdcall
.code
    .while !1
    nop
    .continue
    .endw
    .while
    nop
    .endw
end
