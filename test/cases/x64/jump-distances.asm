; A jump is short if it reaches.
.code
top:
    jmp next
    jz far_off
next:
    db 125 dup (90h)
    jnz top
    jmp next
    db 10 dup (90h)
far_off:
    jmp top
    jmp short far_off
    jz near ptr far_off
    call top
end
