; An allocation takes the shortest code that holds it.
.code
f proc frame
    .allocstack 8
    .allocstack 128
    .allocstack 136
    .allocstack 7FFF8h
    .allocstack 80000h
    .endprolog
    ret
f endp
end
