; Unwind directives need FRAME.
.code
f proc
    .pushreg rbx
    ret
f endp
end
