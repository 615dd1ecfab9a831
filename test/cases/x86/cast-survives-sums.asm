; The size of a number survives a sum or a sign, and no other operator.
.686
.model flat
.code
    push (low 255) + 0
    push 0 + low 255
    push (low 255) * 1
    push not (word ptr 1)
    push -(word ptr 1)
    push lowword (word ptr 1)
end
