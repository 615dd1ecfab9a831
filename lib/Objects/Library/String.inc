; Bytes with a NUL after them. Count leaves the NUL out, and Capacity has room for it.

String.reserve PROC PRIVATE
    mov xax, wanted@
    inc xax
    jz done@                            ; with 0
    METHOD self.grow, xax, 1
    test eax, eax
    jz done@
    mov xcx, [self].Items
    add xcx, [self].Count
    mov BYTE PTR [xcx], 0
done@:
    ret
String.reserve ENDP

String.appendBytes PROC PRIVATE USES xsi xdi
    LOCAL within@:PTR
    mov xcx, chars@
    sub xcx, [self].Items
    mov within@, xcx
    xor eax, eax
    mov xcx, [self].Count
    add xcx, extra@
    jc done@
    METHOD self.reserve, xcx
    test eax, eax
    jz done@

    mov xdi, [self].Items
    mov xsi, within@
    .IF xsi < [self].Count              ; a part of this very string, which may have moved
        add xsi, xdi
    .ELSE
        mov xsi, chars@
    .ENDIF
    add xdi, [self].Count
    mov xcx, extra@
    add [self].Count, xcx
    rep movsb
    mov BYTE PTR [xdi], 0
done@:
    ret
String.appendBytes ENDP

String.append PROC PRIVATE
    mov xax, chars@
    xor ecx, ecx
    .WHILE BYTE PTR [xax+xcx] != 0
        inc xcx
    .ENDW
    METHOD self.appendBytes, xax, xcx
    ret
String.append ENDP

String.appendChar PROC PRIVATE
    LOCAL copy@:DWORD
    mov eax, char@
    mov copy@, eax
    METHOD self.appendBytes, ADDR copy@, 1
    ret
String.appendChar ENDP

String.appendNumber PROC PRIVATE USES xdi
    LOCAL digits@[24]:BYTE
    lea xdi, digits@[SIZEOF digits@]
    mov xax, number@
    neg xax
    cmovs xax, number@
    mov ecx, 10
    .REPEAT
        xor edx, edx
        div xcx
        add dl, '0'
        dec xdi
        mov [xdi], dl
    .UNTIL xax == 0
    cmp number@, 0
    .IF SIGN?
        dec xdi
        mov BYTE PTR [xdi], '-'
    .ENDIF
    lea xcx, digits@[SIZEOF digits@]
    sub xcx, xdi
    METHOD self.appendBytes, xdi, xcx
    ret
String.appendNumber ENDP

String.text PROC PRIVATE
    mov xax, [self].Items
    .IF xax == 0
        lea xax, [self].Items           ; whose zeros are an empty string
    .ENDIF
    ret
String.text ENDP

String.compare PROC PRIVATE USES xsi
    METHOD self.text
    mov xsi, xax
    mov xdx, chars@
    .REPEAT
        movzx eax, BYTE PTR [xsi]
        movzx ecx, BYTE PTR [xdx]
        inc xsi
        inc xdx
        sub eax, ecx
    .UNTIL !ZERO? || ecx == 0
    ret
String.compare ENDP

String.clear PROC PRIVATE
    mov [self].Count, 0
    mov xax, [self].Items
    .IF xax != 0
        mov BYTE PTR [xax], 0
    .ENDIF
    ret
String.clear ENDP
