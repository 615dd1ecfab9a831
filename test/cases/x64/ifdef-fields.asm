; IFDEF heeds only the name before a dot.
option casemap:none
Point struct
    x dd ?
Point ends
Box struct
    corner Point <>
Box ends
.data
Item Box <>
ifdef Point.x
    db 1
endif
ifdef Point.corner
    db 2
endif
ifdef Box.corner.x
    db 3
endif
ifndef Item.missing
    db 4
endif
end
