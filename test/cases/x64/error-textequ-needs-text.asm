; TEXTEQU takes text items, so a bare number needs a % before it.
option casemap:none

good textequ %5
bad textequ 5
.data
    db good
end
