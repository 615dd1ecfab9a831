; A vector type takes reals, and no integer.
.686
.model flat
.data
xmmword 0
end
