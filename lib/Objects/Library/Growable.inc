; The block of memory behind a List or a String.

Growable.destructor PROC PRIVATE
    FREEMEMORY [self].Items
    xor eax, eax
    mov [self].Items, xax
    mov [self].Count, xax
    mov [self].Capacity, xax
    ret
Growable.destructor ENDP

; Makes room for `wanted` items of `unit` bytes. The room at least doubles, so appending is linear.
Growable.grow PROC PRIVATE USES xsi xdi
    LOCAL room@:PTR, block@:PTR
    mov xax, [self].Capacity
    .IF xax < wanted@
        .IF xax == 0
            mov eax, 8
        .ELSEIF xax < 10000h            ; where waste is cheaper than copying
            shl xax, 2
        .ELSE
            add xax, xax
        .ENDIF
        cmp xax, wanted@
        cmovb xax, wanted@
        mov room@, xax
        mul unit@
        jc failed@
        mov block@, $ALLOCATE(xax)
        test xax, xax
        jz failed@

        mov xdi, xax
        mov xsi, [self].Items
        mov xcx, [self].Count
        imul xcx, unit@
        rep movsb
        FREEMEMORY [self].Items
        mov xax, block@
        mov [self].Items, xax
        mov xax, room@
        mov [self].Capacity, xax
    .ENDIF
    mov eax, 1
    ret
failed@:
    xor eax, eax
    ret
Growable.grow ENDP
