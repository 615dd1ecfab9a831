; Each of these appends a number at EDI, and keeps EBX and EBP.

; The ECX bytes at ESI, in hexadecimal.
omasm@appendHexadecimal:
    mov al, BYTE PTR [esi+ecx-1]
    shr al, 4
    call omasm@appendDigit
    mov al, BYTE PTR [esi+ecx-1]
    and al, 0Fh
    call omasm@appendDigit
    loop omasm@appendHexadecimal
    mov al, 'H'
    stosb
    ret

; The digit in AL.
omasm@appendDigit:
    add al, '0'
    cmp al, '9'
    jbe omasm@digitMade
    add al, 'A' - '9' - 1
omasm@digitMade:
    stosb
    ret

; EDX:EAX, in decimal. It keeps ESI too.
omasm@appendDecimal:
    test edx, edx
    jns omasm@unsigned
    mov BYTE PTR [edi], '-'
    inc edi
    neg edx
    neg eax
    sbb edx, 0
omasm@unsigned:
    push esi
    mov esi, edx
    mov ecx, 10
    push ecx                            ; no digit, so it marks their end
omasm@divide:
    xchg eax, esi
    xor edx, edx
    div ecx
    xchg eax, esi
    div ecx
    push edx
    mov edx, eax
    or edx, esi
    jnz omasm@divide
    pop eax
omasm@decimalDigit:
    call omasm@appendDigit
    pop eax
    cmp eax, ecx
    jne omasm@decimalDigit
    pop esi
    ret

; The real of ECX bytes at ESI, to 7 digits for a REAL4 and else to 15. It resets the FPU.
omasm@appendReal:
    fninit
    cmp ecx, 8
    mov ecx, 15
    ja omasm@real10
    je omasm@real8
    fld DWORD PTR [esi]
    mov ecx, 7
    jmp omasm@realLoaded
omasm@real8:
    fld QWORD PTR [esi]
    jmp omasm@realLoaded
omasm@real10:
    fld TBYTE PTR [esi]
omasm@realLoaded:
    fxam
    fnstsw ax
    fabs
    test ah, 2
    jz omasm@signMade
    mov BYTE PTR [edi], '-'
    inc edi
omasm@signMade:
    and ah, 45h                         ; the class: 5 for infinity, 0 and 1 for no number
    mov DWORD PTR [edi], 'FNI'
    cmp ah, 5
    je omasm@wordMade
    cmp ah, 1
    ja omasm@finite
    mov DWORD PTR [edi], 'NAN'
omasm@wordMade:
    add edi, 3
    ret

omasm@finite:
    ; Scale it to a whole number of ECX digits: the real divided by 10 to the power of ESI.
    xor esi, esi
    push 10
    cmp ah, 40h                         ; zero
    je omasm@scaled
    fld1
omasm@raiseLimit:
    fimul DWORD PTR [esp]
    loop omasm@raiseLimit
    fxch
omasm@scaleUp:
    fcom
    fnstsw ax
    sahf
    jae omasm@scaleDown
    fimul DWORD PTR [esp]
    dec esi
    jmp omasm@scaleUp
omasm@scaleDown:
    fidiv DWORD PTR [esp]
    inc esi
    fcom
    fnstsw ax
    sahf
    jae omasm@scaleDown
omasm@scaled:
    push eax
    fistp QWORD PTR [esp]
    pop eax
    pop edx
    push edi
    call omasm@appendDecimal
    pop edx

    ; With the digits at EDX, let ESI count those before the point, and push the exponent.
    mov ecx, esi
    add esi, edi
    sub esi, edx
    push 0
    test ecx, ecx
    jg omasm@scientific
    cmp esi, -3
    jge omasm@leadingZero
omasm@scientific:
    dec esi
    mov DWORD PTR [esp], esi
    mov esi, 1
omasm@leadingZero:
    test esi, esi
    jg omasm@placePoint
    mov al, '0'
    call omasm@insert
    inc esi
    jmp omasm@leadingZero
omasm@placePoint:
    mov al, '0'
    stosb
    add edx, esi
    mov al, '.'
    call omasm@insert
omasm@trim:
    cmp BYTE PTR [edi-1], '0'
    jne omasm@trimmed
    cmp BYTE PTR [edi-2], '.'
    je omasm@trimmed
    dec edi
    jmp omasm@trim
omasm@trimmed:
    pop eax
    test eax, eax
    jz omasm@realMade
    mov BYTE PTR [edi], 'E'
    inc edi
    cdq
    call omasm@appendDecimal
omasm@realMade:
    ret

; Inserts AL at EDX, in the text that ends at EDI.
omasm@insert:
    mov ecx, edx
omasm@shift:
    xchg al, BYTE PTR [ecx]
    inc ecx
    cmp ecx, edi
    jbe omasm@shift
    inc edi
    ret
