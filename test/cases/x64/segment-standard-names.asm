; A standard name, up to any $, prevails over the class.
_TEXT$a segment 'DATA'
    db 1
_TEXT$a ends
_DATA$a segment 'CODE'
    db 1
_DATA$a ends
CONST$a segment
    db 1
CONST$a ends
_BSS$a segment 'CODE'
    db ?
_BSS$a ends
end
