; A stray parenthesis after a macro function in TEXTEQU is let pass.
named macro tail
    full textequ @CatStr( _, tail ) )
    public full
full:
endm
.code
    named first
    ret
end
