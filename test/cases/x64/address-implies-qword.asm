; An OFFSET or a code label within an address makes it a QWORD.
.code
    mov [rsi + offset here], 1
here:
    inc [rsi + here]
    dw opattr ds:[4]
end
