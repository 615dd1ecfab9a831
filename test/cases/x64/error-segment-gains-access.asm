; A later line cannot add a characteristic.
x segment
    db 1
x ends
x segment execute
    db 1
x ends
end
