; A later line cannot add an ALIAS.
x segment
    db 1
x ends
x segment alias('y')
    db 1
x ends
end
