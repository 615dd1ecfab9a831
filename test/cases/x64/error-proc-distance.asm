; PROC takes no distance.
.code
p proc near
p endp
end
