; The condition of IF cannot use a constant that is defined later.
option casemap:none

.data
if later
    db 1
endif
later equ 1
end
