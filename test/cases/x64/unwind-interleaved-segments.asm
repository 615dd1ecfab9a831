; Each segment has one .pdata, and all share one .xdata.
.code
f proc frame
    .endprolog
    ret
f endp
_TEXT$x segment
g proc frame
    .endprolog
    ret
g endp
_TEXT$x ends
h proc frame
    .endprolog
    ret
h endp
end
