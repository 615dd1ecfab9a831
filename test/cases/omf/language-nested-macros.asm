; Under /Zm, &macro and &endm open and close a macro within a macro.
; flags: /Zm
maker macro kind
make_&kind &macro number
    dw number
&endm
endm
maker word
data segment
    make_word 5
data ends
end
