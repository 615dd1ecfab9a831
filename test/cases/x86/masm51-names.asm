; Without a language, procedures are private and their labels global. Names go out in capitals.
; flags: -WX -Zm

.386
.model flat
extrn elsewhere:near
public entry
.code
hidden proc
inner:
    ret
hidden endp
entry proc
.again:
    call elsewhere
    jmp inner
    jmp .again
entry endp
end
