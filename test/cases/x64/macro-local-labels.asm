; LOCAL gives each expansion its own names, numbered ??0000 upwards in hexadecimal.
option casemap:none

spin macro count
    local again, done
    mov ecx, count
again:
    jecxz done
    loop again
done:
endm
named macro
    local tag
    db "&tag"
endm
.code
    spin 1
    rept 4
        spin 2
    endm
    named
end
