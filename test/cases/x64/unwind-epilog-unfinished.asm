; ENDP ends an open epilogue.
.code
f proc frame
    .endprolog
    .beginepilog
    pop rbx
f endp
end
