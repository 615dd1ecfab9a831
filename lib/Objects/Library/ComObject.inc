; IUnknown, for the classes derived from ComObject.

COMM C omasm@serverLocks:DWORD          ; the objects that have references, and LockServer's count

omasm@guid omasm@IID_IUnknown,      00000000-0000-0000-C000-000000000046
omasm@guid omasm@IID_IClassFactory, 00000001-0000-0000-C000-000000000046

; A row of a table that is searched by GUID. A null Id ends the table.
omasm@Row STRUCT
    Id    PTR ?
    Value PTR ?
omasm@Row ENDS

; Gives the first row with that GUID, or null.
omasm@findRow PROC STDCALL PRIVATE USES xbx rows@:PTR, id@:PTR
    mov xax, rows@
    mov xdx, id@
    .WHILE [xax].omasm@Row.Id != 0
        mov xcx, [xax].omasm@Row.Id
        FOR omasm@at, <0, 4, 8, 12>
            mov ebx, [xcx+omasm@at]
            cmp ebx, [xdx+omasm@at]
            jne differs@
        ENDM
        ret
differs@:
        add xax, SIZEOF omasm@Row
    .ENDW
    xor eax, eax
    ret
omasm@findRow ENDP

ComObject_AddRef PROC STDCALL PRIVATE object@:PTR ComObject
    mov xcx, object@
    mov eax, 1
    lock xadd [xcx].ComObject.References, eax
    .IF eax == 0
        lock inc omasm@serverLocks
    .ENDIF
    inc eax
    ret
ComObject_AddRef ENDP

ComObject_Release PROC STDCALL PRIVATE object@:PTR ComObject
    mov xcx, object@
    mov eax, -1
    lock xadd [xcx].ComObject.References, eax
    dec eax
    .IF ZERO?
        mov [xcx].ComObject.References, 1 ; the destructor may lend the object out
        DESTROY object@
        lock dec omasm@serverLocks
        xor eax, eax
    .ENDIF
    ret
ComObject_Release ENDP

; Each row has the offset of an interface's pointer in the object.
omasm@query PROC STDCALL PRIVATE USES xbx object@:PTR ComObject, iid@:PTR, result@:PTR, rows@:PTR
    mov xbx, result@
    .IF xbx == 0
        mov eax, 80004003h              ; E_POINTER
        ret
    .ENDIF
    INVOKE omasm@findRow, rows@, iid@
    mov [xbx], xax
    .IF xax == 0
        mov eax, 80004002h              ; E_NOINTERFACE
        ret
    .ENDIF
    mov xax, [xax].omasm@Row.Value
    add xax, object@
    mov [xbx], xax
    INVOKE ComObject_AddRef, object@
    xor eax, eax
    ret
omasm@query ENDP

; The assembler calls these three for each class, with an offer for each of its interfaces.
omasm@beginQuery MACRO omasm@class
    .const
    omasm@class&@offers LABEL omasm@Row
ENDM

omasm@offer MACRO omasm@interface, omasm@offset
    IFDEF omasm@IID_&omasm@interface
        omasm@Row <OFFSET omasm@IID_&omasm@interface, omasm@offset>
    ELSE
        omasm@Row <OFFSET IID_&omasm@interface, omasm@offset>
    ENDIF
ENDM

omasm@endQuery MACRO omasm@class
    omasm@Row <0, 0>
    .code
    omasm@class&_QueryInterface PROC STDCALL PRIVATE object@:PTR, iid@:PTR, result@:PTR
        INVOKE omasm@query, object@, iid@, result@, ADDR omasm@class&@offers
        ret
    omasm@class&_QueryInterface ENDP
ENDM
