; A string must be closed on the line where it starts.
option casemap:none

.data
    db "closed", 0
    db "open, 0
    db 0
end
