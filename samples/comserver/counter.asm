; A COM server with two interfaces. client.cpp calls it.
.386
.model flat, stdcall
option casemap:none
include Com.inc

DEFINE_GUID CLSID_Counter,   "6F1D2A40-93B7-4C58-A1E2-5D0C7B3E9F10"
DEFINE_GUID IID_ICounter,    "6F1D2A41-93B7-4C58-A1E2-5D0C7B3E9F10"
DEFINE_GUID IID_IResettable, "6F1D2A42-93B7-4C58-A1E2-5D0C7B3E9F10"

CINTERFACE ICounter INHERITS IUnknown
    VMETHOD Advance, step:DWORD, total:PTR DWORD
ICounter ENDS

CINTERFACE IResettable INHERITS IUnknown
    VMETHOD Reset
IResettable ENDS

CLASS Counter INHERITS ComObject IMPLEMENTS ICounter, IResettable
    Total DWORD 0
Counter ENDS

COM_SERVER Counter

.code
Counter.Advance PROC
    mov xcx, total
    .IF xcx == 0
        mov eax, E_POINTER
        ret
    .ENDIF
    mov eax, step
    add eax, [self].Total
    mov [self].Total, eax
    mov [xcx], eax
    mov eax, S_OK
    ret
Counter.Advance ENDP

Counter.Reset PROC
    mov [self].Total, 0
    mov eax, S_OK
    ret
Counter.Reset ENDP
END
