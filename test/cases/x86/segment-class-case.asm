; A class counts in capitals, unless case counts everywhere.
.686
.model flat, c
x segment 'code'
    db 1
x ends
option casemap:none
y segment 'code'
    db 1
y ends
end
