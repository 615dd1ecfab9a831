; Named characteristics take the place of all the usual ones, and of READONLY.
x segment readonly write
    db 1
x ends
y segment write 'CODE'
    db 1
y ends
z segment execute
    db 1
z ends
w segment discard
    db 1
w ends
end
