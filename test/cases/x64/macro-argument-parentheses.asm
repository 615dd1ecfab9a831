; Parentheses and square brackets do not protect a comma in a macro argument, and they nest inside a function call.
option casemap:none

spell macro a, b
    db "[&a][&b]"
endm
quote macro a, b
    exitm <"[&a][&b]">
endm
.data
    spell (1, 2)
    spell [rax, 4]
    db quote((1 + 2) * 3, x)
    db quote(f(x), y)
end
