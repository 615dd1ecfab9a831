; IFB treats blanks as empty, and IFIDN and IFDIF compare case unless their names end in I.
option casemap:none

compare macro a, b
    ifb <a>
        db 0
    elseifidn <a>, <b>
        db 1
    elseifidni <a>, <b>
        db 2
    elseifdifi <a>, <b>
        db 3
    endif
endm
.data
    compare , x
    compare < >, x
    compare eax, eax
    compare eax, EAX
    compare eax, ebx
end
