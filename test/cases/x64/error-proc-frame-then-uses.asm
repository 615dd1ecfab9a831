; FRAME does not go with USES.
.code
p proc frame uses rbx
    .endprolog
p endp
end
