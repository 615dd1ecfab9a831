; A DUP count may depend on labels that stand above it, so that code is padded to a fixed length.
option casemap:none

.code
slot1:
    add eax, later
    db (16 - ($ - slot1)) dup (90h)
slot2:
    jmp done
    db (16 - ($ - slot2)) dup (0CCh)
done:
    ret
later equ 3
end
