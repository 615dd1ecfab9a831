; FRAME stands before the parameters.
.code
p proc a:qword frame
    .endprolog
p endp
end
