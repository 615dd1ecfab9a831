; LROFFSET asks for a loader's fixup, and an exported procedure tells its words of parameters.
.model small
.386
.code
shown proc far pascal export first:word, second:dword
    mov ax, lroffset shown
    dw lroffset shown + 2
    ret
shown endp
wide segment use32
place:
    mov eax, lroffset place
    dd lroffset place
wide ends
end
