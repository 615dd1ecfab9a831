; Finds the words of a text, and ranks them.
include concordance.inc

LINES_SHOWN EQU 8

; Calls a method, and returns if that fails.
try MACRO operands:VARARG
    METHOD operands
    .IF eax == 0
        ret
    .ENDIF
ENDM

.code
Entry.Init PROC
    METHOD [self].Spelling.append, spelling
    ret
Entry.Init ENDP

Entry.destructor PROC
    FINIOBJECT [self].Spelling
    FINIOBJECT [self].Lines
    ret
Entry.destructor ENDP

Entry.note PROC
    mov xax, [self].Lines.Count
    dec xax
    METHOD [self].Lines.get, xax
    .IF xax != line
        try [self].Lines.append, line
    .ENDIF
    inc [self].Total
    mov eax, 1
    ret
Entry.note ENDP

; Adds a line such as "the (12): 1 2 5".
Entry.describe PROC USES xbx
    try report.append, $XAX([self].Spelling.text)
    try report.append, " ("
    try report.appendNumber, [self].Total
    try report.append, "):"
    xor ebx, ebx
    .WHILE xbx < [self].Lines.Count
        .IF ebx == LINES_SHOWN
            try report.append, " ..."
            .BREAK
        .ENDIF
        try report.appendChar, ' '
        try report.appendNumber, $XAX([self].Lines.get, xbx)
        inc ebx
    .ENDW
    METHOD report.appendChar, 10
    ret
Entry.describe ENDP

destroyItem PROC item:PTR
    DESTROY item
    ret
destroyItem ENDP

Index.destructor PROC
    METHOD [self].Entries.each, OFFSET destroyItem
    FINIOBJECT [self].Entries
    FINIOBJECT [self].BySpelling
    FINIOBJECT [self].Letters
    ret
Index.destructor ENDP

; Counts the word that has been read, if there is one.
Index.endWord PROC
    LOCAL spelling:PTR BYTE, found:PTR Entry
    .IF [self].Letters.Count != 0
        mov spelling, $XAX([self].Letters.text)
        mov found, $XAX([self].BySpelling.get, spelling)
        .IF !found
            mov found, $NEW(Entry, spelling)
            .IF !found
                ret
            .ELSEIF !$EAX([self].Entries.append, found)
                DESTROY found
                xor eax, eax
                ret
            .ENDIF
            try [self].BySpelling.put, spelling, found
        .ENDIF
        try found.note, line
        METHOD [self].Letters.clear
    .ENDIF
    mov eax, 1
    ret
Index.endWord ENDP

; A word is a run of letters. Any byte beyond ASCII counts as one, so UTF-8 stays whole.
Index.scan PROC USES xbx
    LOCAL line:PTR, limit:PTR
    mov line, 1
    mov xbx, $XAX(text.text)
    mov xax, text
    mov xax, [xax].String.Count
    add xax, xbx
    mov limit, xax
    .WHILE xbx < limit
        movzx eax, BYTE PTR [xbx]
        .IF al >= 'A' && al <= 'Z'
            add al, 'a' - 'A'
        .ENDIF
        .IF (al >= 'a' && al <= 'z') || al >= 80h
            try [self].Letters.appendChar, eax
        .ELSE
            try self.endWord, line
            .IF BYTE PTR [xbx] == 10
                inc line
            .ENDIF
        .ENDIF
        inc xbx
    .ENDW
    METHOD self.endWord, line
    ret
Index.scan ENDP

bySpelling PROC a:PTR Entry, b:PTR Entry
    mov xax, b
    METHOD [xax].Entry.Spelling.text
    mov xcx, a
    METHOD [xcx].Entry.Spelling.compare, xax
    ret
bySpelling ENDP

Order TYPEDEF PROTO :PTR Entry, :PTR Entry

; The commoner word comes first, and `tieBreak` orders those that are equally common.
byTotal PROC tieBreak:PTR Order, a:PTR Entry, b:PTR Entry
    mov xcx, a
    mov xdx, b
    mov xax, [xdx].Entry.Total
    sub xax, [xcx].Entry.Total
    .IF ZERO?
        INVOKE tieBreak, a, b
    .ENDIF
    ret
byTotal ENDP

Index.describe PROC USES xbx
    LOCAL ranking:PTR Order
    mov ranking, $BIND(byTotal, 3, OFFSET bySpelling)
    mov ebx, $EAX([self].Entries.sort, ranking)
    FREECLOSURE ranking
    mov eax, ebx
    .IF eax == 0
        ret
    .ENDIF

    try report.appendNumber, [self].Entries.Count
    try report.append, " different words"
    try report.appendChar, 10
    xor ebx, ebx
    .WHILE xbx < [self].Entries.Count && xbx < limit
        try $XAX([self].Entries.get, xbx), Entry, describe, report
        inc ebx
    .ENDW
    mov eax, 1
    ret
Index.describe ENDP
END
