; A later line may add the alignment, the class and READONLY.
x segment
    db 1
x ends
x segment byte 'CODE'
    db 1
x ends
y segment
    db 1
y ends
y segment readonly
    db 1
y ends
end
