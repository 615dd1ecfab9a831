; A number fits if the bits above it are all ones.
.data
db 0FFFFFF80h, not 0FFh, -255, -1 shl 8
dw 0FFFF8000h, -0FFFFh, not 7FFFh
dd not 0, -0FFFFFFFFh
df not 0
end
