; A macro function's EXITM text replaces the call as text, with no added parentheses.
option casemap:none

sum macro a, b
    exitm <a + b>
endm
value macro a, b
    exitm %a + b
endm
nothing_ macro
    exitm <>
endm
.data
    db sum(1, 2) * 3
    db value(1, 2) * 3
    db sum(sum(1, 2), value(3, 4))
    db 5 nothing_()
    db sum (8, 1)
end
