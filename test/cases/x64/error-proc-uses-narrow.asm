; USES takes only 64-bit registers.
.code
p proc uses ebx
p endp
end
