; Each of these appends a number at XDI, and keeps XBX and XBP.

; The ECX bytes at XSI, in hexadecimal.
omasm@appendHexadecimal:
    mov al, BYTE PTR [xsi+xcx-1]
    shr al, 4
    call omasm@appendDigit
    mov al, BYTE PTR [xsi+xcx-1]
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

; EDX:EAX, in decimal. It keeps XSI too.
omasm@appendDecimal:
    push xbp
    .pushreg rbp
    mov xbp, xsp
    .setframe rbp, 0
    .endprolog
    test edx, edx
    jns omasm@unsigned
    mov BYTE PTR [xdi], '-'
    inc xdi
    neg edx
    neg eax
    sbb edx, 0
omasm@unsigned:
    push xsi
    mov esi, edx
    mov ecx, 10
    push xcx                            ; no digit, so it marks their end
omasm@divide:
    xchg eax, esi
    xor edx, edx
    div ecx
    xchg eax, esi
    div ecx
    push xdx
    mov edx, eax
    or edx, esi
    jnz omasm@divide
    pop xax
omasm@decimalDigit:
    call omasm@appendDigit
    pop xax
    cmp eax, ecx
    jne omasm@decimalDigit
    pop xsi
    .beginepilog
    pop xbp
    ret

; The real of ECX bytes at XSI, to 7 digits for a REAL4 and else to 15. It resets the FPU.
omasm@appendReal:
    push xbp
    .pushreg rbp
    mov xbp, xsp
    .setframe rbp, 0
    .endprolog
    fninit
    cmp ecx, 8
    mov ecx, 15
    ja omasm@real10
    je omasm@real8
    fld DWORD PTR [xsi]
    mov ecx, 7
    jmp omasm@realLoaded
omasm@real8:
    fld QWORD PTR [xsi]
    jmp omasm@realLoaded
omasm@real10:
    fld TBYTE PTR [xsi]
omasm@realLoaded:
    fxam
    fnstsw ax
    fabs
    test ah, 2
    jz omasm@signMade
    mov BYTE PTR [xdi], '-'
    inc xdi
omasm@signMade:
    and ah, 45h                         ; the class: 5 for infinity, 0 and 1 for no number
    mov DWORD PTR [xdi], 'FNI'
    cmp ah, 5
    je omasm@wordMade
    cmp ah, 1
    ja omasm@finite
    mov DWORD PTR [xdi], 'NAN'
omasm@wordMade:
    add xdi, 3
    jmp omasm@realMade

omasm@finite:
    ; Scale it to a whole number of ECX digits: the real divided by 10 to the power of ESI.
    xor esi, esi
    push 10
    cmp ah, 40h                         ; zero
    je omasm@scaled
    fld1
omasm@raiseLimit:
    fimul DWORD PTR [xsp]
    loop omasm@raiseLimit
    fxch
omasm@scaleUp:
    fcom
    fnstsw ax
    sahf
    jae omasm@scaleDown
    fimul DWORD PTR [xsp]
    dec esi
    jmp omasm@scaleUp
omasm@scaleDown:
    fidiv DWORD PTR [xsp]
    inc esi
    fcom
    fnstsw ax
    sahf
    jae omasm@scaleDown
omasm@scaled:
    push xax
    fistp QWORD PTR [xsp]
    mov eax, DWORD PTR [xsp]
    mov edx, DWORD PTR [xsp+4]
    pop xcx
    pop xcx
    push xdi
    call omasm@appendDecimal
    pop xdx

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
    mov DWORD PTR [xsp], esi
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
    add xdx, xsi
    mov al, '.'
    call omasm@insert
omasm@trim:
    cmp BYTE PTR [xdi-1], '0'
    jne omasm@trimmed
    cmp BYTE PTR [xdi-2], '.'
    je omasm@trimmed
    dec xdi
    jmp omasm@trim
omasm@trimmed:
    pop xax
    test eax, eax
    jz omasm@realMade
    mov BYTE PTR [xdi], 'E'
    inc xdi
    cdq
    call omasm@appendDecimal
omasm@realMade:
    .beginepilog
    pop xbp
    ret

; Inserts AL at XDX, in the text that ends at XDI.
omasm@insert:
    mov xcx, xdx
omasm@shift:
    xchg al, BYTE PTR [xcx]
    inc xcx
    cmp xcx, xdi
    jbe omasm@shift
    inc xdi
    ret
