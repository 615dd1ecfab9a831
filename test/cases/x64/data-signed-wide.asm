; The sign of a real, and of an integer that is wider than an expression.
option casemap:none
.data
    dd -1.5, +2.5, -0.0
    dq -1.0e10
    dt -3.25, 1.0e-4940
    dt 5, 123456789ABCDEF012h
    dt 1 - 3
end
