; _TEXT already has its alignment.
_TEXT segment align(64)
    db 1
_TEXT ends
end
