; /guard:ehcont sets a bit of @feat.00.
; flags: -guard:ehcont
.code
a proc
    ret
a endp
end
