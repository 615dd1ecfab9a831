; A vector type takes reals, and no integer.
.data
xmmword 0
end
