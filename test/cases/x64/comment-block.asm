; COMMENT skips everything up to the end of the line that holds its delimiter again.
option casemap:none

.data
    db 1
comment ~ db 0EEh
    db 0EEh
    endm if " '
    ~ db 0EEh
    db 2
comment * all on one line * db 0EEh
    db 3 ; a backslash in a comment joins nothing \
    db 4
end
