; Each macro call strips one level of angle brackets from an argument.
option casemap:none

inner macro a, b
    db "[&a|&b]"
endm
outer macro x
    inner x
endm
.data
    inner <1, 2>, 3
    inner <<1>>, <<<2>>>
    outer <1, 2>
    outer <<1, 2>>
    inner a<b, c>d, e
end
