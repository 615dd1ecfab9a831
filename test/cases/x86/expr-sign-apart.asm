; A number has a sign apart from its 64 bits, which even zero can have.
.686
.model flat
.data
db (not 0) lt 0, (not 0) eq -1, (-1 / 2) lt 0, (-5 + 5) lt 0, (-1 and -2) lt 0
dt not 0, -1, -1 / 2
dq 1 shl 63, 1 shl 64, 1 shl 65, not -5, not -(1 shl 32)
end
