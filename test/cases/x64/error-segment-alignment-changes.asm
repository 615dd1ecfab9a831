; A stated alignment cannot change.
x segment byte
    db 1
x ends
x segment word
    db 1
x ends
end
