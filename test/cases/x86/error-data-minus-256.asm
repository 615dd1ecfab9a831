; The magnitude of a negative byte is at most 255.
.686
.model flat
.data
db -256
end
