; The modes that the library's code is written for. Only END follows, so none is restored.
.RADIX 10
FOR omasm@register, <ax, bx, cx, dx, si, di>     ; the program may have had other uses for these
    x&omasm@register SUBSTR <e&omasm@register r&omasm@register>, @PointerSize - 3, 3
ENDM
IF @PointerSize EQ 4
    .686
    omasm@Word TEXTEQU <DWORD>
ELSE
    omasm@Word TEXTEQU <QWORD>
ENDIF
OPTION PROLOGUE:PROLOGUEDEF, EPILOGUE:EPILOGUEDEF, SCOPED
ASSUME xax:NOTHING, xbx:NOTHING, xcx:NOTHING, xdx:NOTHING, xsi:NOTHING, xdi:NOTHING
.code
