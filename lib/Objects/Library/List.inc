; An array of pointer-wide items, which it does not own.

List.reserve PROC PRIVATE
    METHOD self.grow, wanted@, @PointerSize
    ret
List.reserve ENDP

; Without `self`, since saving its register would be a good part of the work.
List_append PROC STDCALL PRIVATE lpTHIS:omasm@Word, item@:PTR
    mov xax, lpTHIS
    mov xcx, [xax].List.Count
    cmp xcx, [xax].List.Capacity
    je full@
    lea xdx, [xcx+1]
    mov [xax].List.Count, xdx
    mov xax, [xax].List.Items
    mov xdx, item@
    mov [xax+xcx*@PointerSize], xdx
    mov eax, 1
    ret
full@:
    METHOD lpTHIS, List, insert, xcx, item@
    ret
List_append ENDP

List.insert PROC PRIVATE USES xsi
    mov xcx, [self].Count
    xor eax, eax
    cmp index@, xcx
    ja done@
    inc xcx
    METHOD self.reserve, xcx
    test eax, eax
    jz done@

    mov xsi, [self].Items
    mov xcx, [self].Count
    .WHILE xcx > index@
        mov xdx, [xsi+xcx*@PointerSize-@PointerSize]
        mov [xsi+xcx*@PointerSize], xdx
        dec xcx
    .ENDW
    mov xdx, item@
    mov [xsi+xcx*@PointerSize], xdx
    inc [self].Count
done@:
    ret
List.insert ENDP

List.get PROC PRIVATE
    mov xcx, index@
    xor eax, eax
    .IF xcx < [self].Count
        mov xax, [self].Items
        mov xax, [xax+xcx*@PointerSize]
    .ENDIF
    ret
List.get ENDP

List.remove PROC PRIVATE USES xsi
    mov xcx, index@
    xor eax, eax
    .IF xcx < [self].Count
        mov xsi, [self].Items
        mov xax, [xsi+xcx*@PointerSize]
        dec [self].Count
        .WHILE xcx < [self].Count
            mov xdx, [xsi+xcx*@PointerSize+@PointerSize]
            mov [xsi+xcx*@PointerSize], xdx
            inc xcx
        .ENDW
    .ENDIF
    ret
List.remove ENDP

List.clear PROC PRIVATE
    mov [self].Count, 0
    ret
List.clear ENDP

List.each PROC PRIVATE
    LOCAL index@:PTR
    xor ecx, ecx
    .WHILE xcx < [self].Count
        mov index@, xcx
        mov xax, [self].Items
        mov xcx, [xax+xcx*@PointerSize]
        INVOKE visit@, xcx
        mov xcx, index@
        inc xcx
    .ENDW
    ret
List.each ENDP

; Sorts the two or more items from `first` up to `limit`. `spare` has room for half of them.
;
; A merge sort is stable, has no bad case, and keeps every item whatever `compare` answers.
omasm@mergeSort PROC STDCALL PRIVATE USES xbx first@:PTR, limit@:PTR, spare@:PTR,
                                              compare@:PTR omasm@PairVisitor
    LOCAL left@:PTR, leftLimit@:PTR, right@:PTR
    mov xbx, limit@
    sub xbx, first@
    shr xbx, 1
    and xbx, -@PointerSize
    add xbx, first@
    mov right@, xbx
    lea xax, [xbx-@PointerSize]
    .IF xax > first@
        INVOKE omasm@mergeSort, first@, xbx, spare@, compare@
    .ENDIF
    lea xax, [xbx+@PointerSize]
    .IF xax < limit@
        INVOKE omasm@mergeSort, xbx, limit@, spare@, compare@
    .ENDIF

    ; The left half moves aside, and xbx follows the merged items into its place.
    mov xcx, first@
    mov xdx, spare@
    mov left@, xdx
    .REPEAT
        mov xax, [xcx]
        mov [xdx], xax
        add xcx, @PointerSize
        add xdx, @PointerSize
    .UNTIL xcx == xbx
    mov leftLimit@, xdx
    mov xbx, first@

nextPair@:
    mov xcx, left@
    mov xdx, right@
    mov xcx, [xcx]
    mov xdx, [xdx]
    INVOKE compare@, xcx, xdx
    add xbx, @PointerSize
    test eax, eax
    jg takeRight@
    mov xcx, left@
    mov xax, [xcx]
    mov [xbx-@PointerSize], xax
    add xcx, @PointerSize
    mov left@, xcx
    cmp xcx, leftLimit@
    jne nextPair@
    ret                                 ; the rest of the right half is in place
takeRight@:
    mov xcx, right@
    mov xax, [xcx]
    mov [xbx-@PointerSize], xax
    add xcx, @PointerSize
    mov right@, xcx
    cmp xcx, limit@
    jne nextPair@

    mov xcx, left@
    .REPEAT
        mov xax, [xcx]
        mov [xbx], xax
        add xcx, @PointerSize
        add xbx, @PointerSize
    .UNTIL xcx == leftLimit@
    ret
omasm@mergeSort ENDP

List.sort PROC PRIVATE
    LOCAL spare@:PTR
    cmp compare@, 0                     ; a closure that could not be made
    je failed@
    mov xax, [self].Count
    .IF xax > 1
        imul xax, @PointerSize / 2
        mov spare@, $ALLOCATE(xax)
        test xax, xax
        jz failed@
        mov xdx, [self].Count
        imul xdx, @PointerSize
        add xdx, [self].Items
        INVOKE omasm@mergeSort, [self].Items, xdx, spare@, compare@
        FREEMEMORY spare@
    .ENDIF
    mov eax, 1
    ret
failed@:
    xor eax, eax
    ret
List.sort ENDP
