; An OWORD takes no real.
.686
.model flat
.data
oword 1.0
end
