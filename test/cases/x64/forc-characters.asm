; FORC runs once per character, blanks included, and stops at the first blank when there are no brackets.
option casemap:none

.data
forc ch_, <a b,c>
    db "&ch_&."
endm
irpc digit, 135 79
    db digit
endm
forc ch_, <x!>y>
    db '&ch_'
endm
forc ch_, <>
    db 0EEh
endm
end
