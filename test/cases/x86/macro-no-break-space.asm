; A no-break space within a bare argument is a part of it.
.386
.model flat
spell macro words
    db "&words"
endm
.data
    spell 10 km
end
