; IFDEF is true only for names defined above it, and registers count as defined.
option casemap:none

probe macro what
    ifdef what
        db 1
    else
        db 2
    endif
endm
above equ 0
.data
declared db 0
    probe above
    probe below
    probe declared
    probe probe
    probe eax
below equ 1
end
