; A hash table from strings to pointer-wide values. Each bucket is a chain, and there are at least
; as many buckets as entries. An entry holds a copy of its key, and never moves.

omasm@MapEntry STRUCT
    Next  PTR ?                         ; first, so an entry's address is also that of a link
    Value PTR ?
    Hash  DWORD ?
    Key   BYTE ?                        ; and the rest of the string
omasm@MapEntry ENDS

Map.destructor PROC PRIVATE
    METHOD self.clear
    ret
Map.destructor ENDP

; Gives the address of the pointer to the key's entry, or else of a null. edx is the key's hash.
Map.linkTo PROC PRIVATE USES xsi xdi
    LOCAL link@:PTR
    mov xsi, key@
    mov edx, 811C9DC5h                  ; FNV-1a
    .REPEAT
        movzx eax, BYTE PTR [xsi]
        inc xsi
        xor edx, eax
        imul edx, 1000193h
    .UNTIL eax == 0
    mov eax, edx                        ; the low bits choose the bucket, and are the weakest
    shr eax, 15
    xor edx, eax

    lea xax, [self].Buckets
    mov xcx, [self].Capacity
    .IF xcx != 0
        dec xcx
        and ecx, edx
        mov xax, [xax]
        lea xax, [xax+xcx*@PointerSize]
    .ENDIF
nextLink@:
    mov xdi, [xax]
    test xdi, xdi
    jz done@
    .IF edx == [xdi].omasm@MapEntry.Hash
        mov link@, xax
        mov xsi, key@
        xor ecx, ecx
        .WHILE 1
            movzx eax, BYTE PTR [xsi+xcx]
            .BREAK .IF al != [xdi+xcx].omasm@MapEntry.Key
            inc xcx
            test eax, eax
            jz found@
        .ENDW
    .ENDIF
    mov xax, xdi
    jmp nextLink@
found@:
    mov xax, link@
done@:
    ret
Map.linkTo ENDP

Map.find PROC PRIVATE
    METHOD self.linkTo, key@
    mov xax, [xax]
    .IF xax != 0
        add xax, omasm@MapEntry.Value
    .ENDIF
    ret
Map.find ENDP

Map.get PROC PRIVATE
    METHOD self.linkTo, key@
    mov xax, [xax]
    .IF xax != 0
        mov xax, [xax].omasm@MapEntry.Value
    .ENDIF
    ret
Map.get ENDP

; Doubles the buckets.
Map.grow PROC PRIVATE USES xsi xdi
    LOCAL room@:PTR, block@:PTR, index@:PTR
    mov xax, [self].Capacity
    add xax, xax
    .IF ZERO?
        mov eax, 8
    .ENDIF
    mov room@, xax
    imul xax, @PointerSize
    mov block@, $ALLOCATE(xax)
    test xax, xax
    jz done@
    mov xdi, xax
    imul xcx, room@, @PointerSize
    xor eax, eax
    rep stosb

    mov xdi, block@
    xor ecx, ecx
    .WHILE xcx < [self].Capacity
        mov index@, xcx
        mov xsi, [self].Buckets
        mov xsi, [xsi+xcx*@PointerSize]
        .WHILE xsi != 0
            mov xcx, room@
            dec xcx
            and ecx, [xsi].omasm@MapEntry.Hash
            mov xax, [xsi].omasm@MapEntry.Next
            mov xdx, [xdi+xcx*@PointerSize]
            mov [xsi].omasm@MapEntry.Next, xdx
            mov [xdi+xcx*@PointerSize], xsi
            mov xsi, xax
        .ENDW
        mov xcx, index@
        inc xcx
    .ENDW

    FREEMEMORY [self].Buckets
    mov xax, block@
    mov [self].Buckets, xax
    mov xax, room@
    mov [self].Capacity, xax
    mov eax, 1
done@:
    ret
Map.grow ENDP

Map.put PROC PRIVATE USES xsi
    LOCAL hash@:DWORD
    METHOD self.linkTo, key@
    mov xax, [xax]
    test xax, xax
    jnz store@
    mov hash@, edx
    mov xax, [self].Count
    .IF xax == [self].Capacity
        METHOD self.grow
        test eax, eax
        jz done@
    .ENDIF

    mov xsi, key@
    mov ecx, SIZEOF omasm@MapEntry
    .WHILE BYTE PTR [xsi+xcx-SIZEOF omasm@MapEntry] != 0
        inc xcx
    .ENDW
    mov xax, $ALLOCATE(xcx)
    test xax, xax
    jz done@
    mov xsi, key@
    xor ecx, ecx
    .REPEAT
        movzx edx, BYTE PTR [xsi+xcx]
        mov [xax+xcx].omasm@MapEntry.Key, dl
        inc xcx
    .UNTIL edx == 0

    mov edx, hash@
    mov [xax].omasm@MapEntry.Hash, edx
    mov xcx, [self].Capacity
    dec xcx
    and ecx, edx
    mov xsi, [self].Buckets
    mov xdx, [xsi+xcx*@PointerSize]
    mov [xax].omasm@MapEntry.Next, xdx
    mov [xsi+xcx*@PointerSize], xax
    inc [self].Count
store@:
    mov xdx, value@
    mov [xax].omasm@MapEntry.Value, xdx
    mov eax, 1
done@:
    ret
Map.put ENDP

Map.remove PROC PRIVATE
    METHOD self.linkTo, key@
    mov xcx, xax
    mov xax, [xcx]
    .IF xax != 0
        mov xdx, [xax].omasm@MapEntry.Next
        mov [xcx], xdx
        dec [self].Count
        FREEMEMORY xax
        mov eax, 1
    .ENDIF
    ret
Map.remove ENDP

Map.each PROC PRIVATE
    LOCAL index@:PTR, following@:PTR
    xor ecx, ecx
    .WHILE xcx < [self].Capacity
        mov index@, xcx
        mov xax, [self].Buckets
        mov xax, [xax+xcx*@PointerSize]
        .WHILE xax != 0
            mov xcx, [xax].omasm@MapEntry.Next ; `visit` may remove this entry
            mov following@, xcx
            lea xcx, [xax].omasm@MapEntry.Key
            mov xdx, [xax].omasm@MapEntry.Value
            INVOKE visit@, xcx, xdx
            mov xax, following@
        .ENDW
        mov xcx, index@
        inc xcx
    .ENDW
    ret
Map.each ENDP

Map.clear PROC PRIVATE
    .WHILE [self].Capacity != 0
        mov xcx, [self].Capacity
        mov xdx, [self].Buckets
        lea xdx, [xdx+xcx*@PointerSize-@PointerSize]
        mov xax, [xdx]
        .IF xax == 0
            dec [self].Capacity
        .ELSE
            mov xcx, [xax].omasm@MapEntry.Next
            mov [xdx], xcx
            FREEMEMORY xax
        .ENDIF
    .ENDW
    FREEMEMORY [self].Buckets
    mov [self].Buckets, 0
    mov [self].Count, 0
    ret
Map.clear ENDP
