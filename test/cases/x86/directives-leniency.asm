; Odd forms that ml accepts.
; flags: -WX

.386
.model flat
VOID typedef
BLANK struct
    text db ""
    item db ?
BLANK ends
KNOWN = 5
.data
    real4 1.5f, 2.e1F
    db sizeof BLANK, sizeof KNOWN
ifdef KNOWN + 1
    db 1
endif
ifdef [eax]
    db 2
endif
if
    db 3
endif
repeat -1
    db 4
endm
end
