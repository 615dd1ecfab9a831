; COM servers. A number over 9 has a suffix here, since the program chooses the radix.

omasm@result MACRO symbol, code
    IFNDEF symbol
        symbol EQU code
    ENDIF
ENDM
omasm@result S_OK, 0
omasm@result S_FALSE, 1
omasm@result E_NOTIMPL, 80004001h
omasm@result E_NOINTERFACE, 80004002h
omasm@result E_POINTER, 80004003h
omasm@result E_FAIL, 80004005h
omasm@result E_OUTOFMEMORY, 8007000Eh
omasm@result E_INVALIDARG, 80070057h

IFNDEF IUnknown
CINTERFACE IUnknown
    VMETHOD QueryInterface, iid:PTR, result:PTR
    VMETHOD AddRef
    VMETHOD Release
IUnknown ENDS
ENDIF

IFNDEF IClassFactory
CINTERFACE IClassFactory INHERITS IUnknown
    VMETHOD CreateInstance, outer:PTR, iid:PTR, result:PTR
    VMETHOD LockServer, isLocked:DWORD
IClassFactory ENDS
ENDIF

CLASS ComObject
    References DWORD 0
ComObject ENDS
ComObject_AddRef  PROTO STDCALL :PTR ComObject
ComObject_Release PROTO STDCALL :PTR ComObject

; The number that `omasm@count` digits of a GUID spell, `omasm@from` places after its first dash.
omasm@digits MACRO omasm@text, omasm@from, omasm@count
    EXITM @CatStr(<0>, @SubStr(<omasm@text>, omasm@dash + omasm@from, omasm@count), <h>)
ENDM

; The text may have quotes and braces around it.
omasm@guid MACRO omasm@name, omasm@text
    omasm@dash INSTR <omasm@text>, <->
    omasm@isGuid = omasm@dash GE 9 AND @SizeStr(<omasm@text>) EQ 2 * omasm@dash + 18t
    FOR omasm@at, <5, 10t, 15t>
        IF omasm@isGuid
            omasm@isGuid = @InStr(omasm@dash + omasm@at, <omasm@text>, <->) EQ omasm@dash + omasm@at
        ENDIF
    ENDM
    IFE omasm@isGuid
        .ERR <a GUID is written as 01234567-89AB-CDEF-0123-456789ABCDEF>
        EXITM
    ENDIF
    CONST$GUID SEGMENT READONLY DWORD 'CONST'
    omasm@name DWORD omasm@digits(<omasm@text>, -8, 8)
    WORD omasm@digits(<omasm@text>, 1, 4), omasm@digits(<omasm@text>, 6, 4)
    FOR omasm@at, <11t, 13t, 16t, 18t, 20t, 22t, 24t, 26t>
        BYTE omasm@digits(<omasm@text>, omasm@at, 2)
    ENDM
    CONST$GUID ENDS
ENDM

DEFINE_GUID MACRO omasm@name:REQ, omasm@text:REQ
    omasm@guid omasm@name, <omasm@text>
ENDM

COM_SERVER MACRO omasm@classes:VARARG
    .ERRB <omasm@classes>, <write COM_SERVER class[, class...]>
    .ERRNZ @Linux, <COM_SERVER is for Windows>
    IFDEF omasm@served
        omasm@served CATSTR omasm@served, <, omasm@classes>
    ELSE
        omasm@served TEXTEQU <omasm@classes>
    ENDIF
ENDM
