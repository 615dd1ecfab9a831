; A doubled quote stands for one, and the other quote, a semicolon or a backslash is plain text in a string.
option casemap:none

.data
    db "say ""hi""", 0
    db 'it''s', 0
    db "it's", '"'
    db "a;b", "c\", "<d>", "e!f"
    db """"
end
