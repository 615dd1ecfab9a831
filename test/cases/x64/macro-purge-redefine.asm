; A macro may be redefined, and after PURGE its name stays defined and may be given a new body.
option casemap:none

emit macro
    db 1
endm
.data
    emit
emit macro
    db 2
endm
    emit
    purge emit
ifdef emit
    db 3
endif
emit macro
    db 4
endm
    emit
end
