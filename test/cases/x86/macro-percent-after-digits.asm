; After % in an argument, a text macro is replaced even where it would be a radix suffix.
.686
.model flat
Show macro item
    db '[&item]'
endm
t textequ <7>
five textequ <5t>
.data
    Show %5t
    Show %1 + 5t
    Show %five
    Show %10h
    Show 5t
pasted textequ @CatStr(%2t)
plain textequ %2t
    db pasted, plain, 2t
end
