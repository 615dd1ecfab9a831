; A language in .MODEL brings back public procedures and scoped labels, and /Cx keeps their case.
; flags: -WX -Zm -Cx

.386
.model flat, c
.code
First proc
done:
    ret
First endp
Second proc
done:
    ret
Second endp
end
