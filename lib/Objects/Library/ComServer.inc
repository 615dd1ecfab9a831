; The class factory and the exports of a DLL, for the classes of COM_SERVER.

IF @PointerSize EQ 4
    omasm@exported TEXTEQU <PUBLIC>     ; and see the end of this file
ELSE
    omasm@exported TEXTEQU <EXPORT>
ENDIF

omasm@Creator TYPEDEF PROTO STDCALL

CLASS omasm@Factory INHERITS ComObject IMPLEMENTS IClassFactory
    Create PTR omasm@Creator ?
omasm@Factory ENDS

; Each gives the IUnknown of a new object, or null.
%FOR omasm@class, <omasm@served>
    omasm@class&@create PROC STDCALL PRIVATE
        mov xax, $AS($NEW(omasm@class), omasm@class, IUnknown)
        ret
    omasm@class&@create ENDP
ENDM

omasm@wide MACRO omasm@name, omasm@text
    omasm@name LABEL WORD
    FORC omasm@letter, <omasm@text>
        WORD '&omasm@letter'
    ENDM
    WORD 0
ENDM

.const
omasm@classRows LABEL omasm@Row
%FOR omasm@class, <omasm@served>
    omasm@Row <OFFSET CLSID_&omasm@class, OFFSET omasm@class&@create>
ENDM
    omasm@Row <0, 0>
omasm@wide omasm@classesKey, <CLSID\>
omasm@wide omasm@serverKey, <\InprocServer32>
omasm@wide omasm@threading, <ThreadingModel>
omasm@wide omasm@apartment, <Apartment>
.code

; Gives an HRESULT for an interface of a new object, which may be null. If it has no such interface,
; the object is destroyed.
omasm@handOut PROC STDCALL PRIVATE USES xbx object@:PTR IUnknown, iid@:PTR, result@:PTR
    .IF object@ == 0
        mov eax, 8007000Eh              ; E_OUTOFMEMORY
        ret
    .ENDIF
    METHOD object@, IUnknown, AddRef
    METHOD object@, IUnknown, QueryInterface, iid@, result@
    mov ebx, eax
    METHOD object@, IUnknown, Release
    mov eax, ebx
    ret
omasm@handOut ENDP

omasm@Factory_CreateInstance PROC STDCALL PRIVATE factory@:PTR, outer@:PTR, iid@:PTR, result@:PTR
    mov xax, result@
    .IF xax == 0
        mov eax, 80004003h              ; E_POINTER
        ret
    .ENDIF
    xor ecx, ecx
    mov [xax], xcx
    .IF outer@ != 0
        mov eax, 80040110h              ; CLASS_E_NOAGGREGATION
        ret
    .ENDIF
    mov xax, factory@
    INVOKE [xax].omasm@Factory.Create
    INVOKE omasm@handOut, xax, iid@, result@
    ret
omasm@Factory_CreateInstance ENDP

omasm@Factory_LockServer PROC STDCALL PRIVATE factory@:PTR, isLocked@:DWORD
    .IF isLocked@
        lock inc omasm@serverLocks
    .ELSE
        lock dec omasm@serverLocks
    .ENDIF
    xor eax, eax
    ret
omasm@Factory_LockServer ENDP

DllGetClassObject PROC STDCALL omasm@exported USES xbx clsid@:PTR, iid@:PTR, result@:PTR
    mov xax, result@
    .IF xax == 0
        mov eax, 80004003h              ; E_POINTER
        ret
    .ENDIF
    xor ecx, ecx
    mov [xax], xcx
    INVOKE omasm@findRow, ADDR omasm@classRows, clsid@
    .IF xax == 0
        mov eax, 80040111h              ; CLASS_E_CLASSNOTAVAILABLE
        ret
    .ENDIF
    mov xbx, [xax].omasm@Row.Value
    NEWOBJECT omasm@Factory
    .IF xax != 0
        mov [xax].omasm@Factory.Create, xbx
    .ENDIF
    INVOKE omasm@handOut, $AS(xax, omasm@Factory, IClassFactory), iid@, result@
    ret
DllGetClassObject ENDP

DllCanUnloadNow PROC STDCALL omasm@exported
    xor eax, eax
    cmp omasm@serverLocks, eax
    setne al                            ; S_FALSE
    ret
DllCanUnloadNow ENDP

; ---- Registration, which is all that calls the system.

INCLUDELIB advapi32.lib
INCLUDELIB ole32.lib
omasm@import MACRO omasm@name, omasm@parameters:VARARG
    IFNDEF omasm@name
        omasm@name PROTO STDCALL omasm@parameters
    ENDIF
ENDM
omasm@import GetModuleHandleExW, :DWORD, :PTR, :PTR
omasm@import GetModuleFileNameW, :PTR, :PTR, :DWORD
omasm@import lstrcpyW, :PTR, :PTR
omasm@import lstrcatW, :PTR, :PTR
omasm@import StringFromGUID2, :PTR, :PTR, :DWORD
omasm@import RegSetKeyValueW, :PTR, :PTR, :PTR, :DWORD, :PTR, :DWORD
omasm@import RegDeleteTreeW, :PTR, :PTR

omasm@classesRoot EQU -80000000h
omasm@keyLength   EQU 64

; Writes CLSID\{...} at `key`.
omasm@nameKey PROC STDCALL PRIVATE key@:PTR, clsid@:PTR
    INVOKE lstrcpyW, key@, ADDR omasm@classesKey
    mov xax, key@
    add xax, 2 * 6
    INVOKE StringFromGUID2, clsid@, xax, omasm@keyLength - 6
    ret
omasm@nameKey ENDP

DllRegisterServer PROC STDCALL omasm@exported USES xbx
    LOCAL module@:PTR, pathBytes@:DWORD, key@[omasm@keyLength]:WORD, path@[1024]:WORD
    ; FROM_ADDRESS and UNCHANGED_REFCOUNT
    INVOKE GetModuleHandleExW, 6, ADDR omasm@classRows, ADDR module@
    INVOKE GetModuleFileNameW, module@, ADDR path@, LENGTHOF path@
    cmp eax, LENGTHOF path@
    jae failed@
    lea eax, [eax+eax+2]
    mov pathBytes@, eax
    lea xbx, omasm@classRows
    .WHILE [xbx].omasm@Row.Id != 0
        INVOKE omasm@nameKey, ADDR key@, [xbx].omasm@Row.Id
        INVOKE lstrcatW, ADDR key@, ADDR omasm@serverKey
        INVOKE RegSetKeyValueW, omasm@classesRoot, ADDR key@, 0, 1, ADDR path@, pathBytes@ ; REG_SZ
        test eax, eax
        jnz failed@
        INVOKE RegSetKeyValueW, omasm@classesRoot, ADDR key@, ADDR omasm@threading, 1,
                                ADDR omasm@apartment, 2 * 10
        test eax, eax
        jnz failed@
        add xbx, SIZEOF omasm@Row
    .ENDW
    xor eax, eax
    ret
failed@:
    mov eax, 80040201h                  ; SELFREG_E_CLASS
    ret
DllRegisterServer ENDP

DllUnregisterServer PROC STDCALL omasm@exported USES xbx
    LOCAL key@[omasm@keyLength]:WORD
    lea xbx, omasm@classRows
    .WHILE [xbx].omasm@Row.Id != 0
        INVOKE omasm@nameKey, ADDR key@, [xbx].omasm@Row.Id
        INVOKE RegDeleteTreeW, omasm@classesRoot, ADDR key@
        .IF eax != 0 && eax != 2        ; ERROR_FILE_NOT_FOUND
            mov eax, 80040201h          ; SELFREG_E_CLASS
            ret
        .ENDIF
        add xbx, SIZEOF omasm@Row
    .ENDW
    xor eax, eax
    ret
DllUnregisterServer ENDP

; COM looks for plain names. The linker would keep the @12 of a stdcall name, but drops a first _.
IF @PointerSize EQ 4
    FOR omasm@name, <DllGetClassObject, DllCanUnloadNow, DllRegisterServer, DllUnregisterServer>
        _&omasm@name PROC SYSCALL EXPORT
            jmp omasm@name
        _&omasm@name ENDP
    ENDM
ENDIF
