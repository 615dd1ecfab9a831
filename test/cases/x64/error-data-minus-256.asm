; The magnitude of a negative byte is at most 255.
.data
db -256
end
