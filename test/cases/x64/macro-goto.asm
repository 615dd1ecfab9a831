; GOTO moves expansion to a :label line of the same macro, backwards or forwards.
option casemap:none

countdown macro from
    n = from
:top
    if n eq 0
        goto finish
    endif
    db n
    n = n - 1
    goto top
    db 0EEh
:finish
    db 0FFh
endm
.data
    countdown 3
    countdown 0
end
