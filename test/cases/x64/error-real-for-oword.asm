; An OWORD takes no real.
.data
oword 1.0
end
