; A false block may hold other blocks and comments.
option casemap:none
Choice textequ <2>
.data
if 0
    if 1
        db 1
    else
        db 2
    endif
    comment !
    endif
    !
%elseif Choice eq 2
    db 3
endif
Count macro
    comment !
    endm
    !
    db 4
endm
    Count
end
