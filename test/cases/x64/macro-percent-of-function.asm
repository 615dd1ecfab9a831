; After % in an argument, the name that a function gives is expanded in turn.
Circle_Base textequ <Shape>
Current textequ <Circle>
Text macro words
    db "&words"
endm
.data
    Text %@CatStr(%Current, <_Base>)
    Text @CatStr(%Current, <_Base>)
end
