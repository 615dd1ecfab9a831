    inc ax
    dec ax
