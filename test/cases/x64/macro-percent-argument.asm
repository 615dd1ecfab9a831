; A % before an argument passes the value of the expression or text macro, not its spelling.
option casemap:none

spell macro text
    db "&text", 0
endm
width_ = 6
title_ textequ <hello>
.data
    spell width_ * 7
    spell %width_ * 7
    spell title_
    spell %title_
    spell %(width_ + 1) shl 4
end
