; ALIGN pads with instructions in any segment that holds one, even further on.
.386
.model flat

.data
db 1
align 4
nop
end
