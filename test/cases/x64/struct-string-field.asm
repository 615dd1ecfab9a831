; A short string is padded with spaces if the field's default is a string, and with the default if that is a DUP.
option casemap:none

Label_ struct
    text db "abcdef"
    room db 4 dup ("*")
    mark db 0FFh
Label_ ends
.data
    Label_ <>
    Label_ <"xy">
    Label_ <, "z">
    Label_ <"123456", "7890", 1>
end
