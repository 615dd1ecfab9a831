; The rules of IUnknown and of a class factory.
; RUN: %expands %s %t.obj /I%S/Inputs && %omasm /nologo /Fe%t.exe %t.obj && %wine %t.exe
; RUN: %expands %s %t.obj -m64 /I%S/Inputs && %omasm -m64 /nologo /Fe%t.exe %t.obj /link /entry:main && %wine %t.exe
include library.inc
include Com.inc
CreateThread        PROTO :PTR, :PTR, :PTR, :PTR, :DWORD, :PTR
WaitForSingleObject PROTO :PTR, :DWORD
DllGetClassObject   PROTO :PTR, :PTR, :PTR
DllCanUnloadNow     PROTO

DEFINE_GUID IID_IUnknown,      {00000000-0000-0000-C000-000000000046}
DEFINE_GUID IID_IClassFactory, 00000001-0000-0000-C000-000000000046
DEFINE_GUID IID_IRead,         "{F0E1D2C3-B4A5-9687-7869-5A4B3C2D1E0F}"
DEFINE_GUID IID_ISeek,         "F0E1D2C3-B4A5-9687-7869-5A4B3C2D1E00"
DEFINE_GUID IID_IWrite,        "F0E1D2C3-B4A5-9687-7869-5A4B3C2D1E01"
DEFINE_GUID CLSID_Reader,      "F0E1D2C3-B4A5-9687-7869-5A4B3C2D1E02"
DEFINE_GUID CLSID_Editor,      "F0E1D2C3-B4A5-9687-7869-5A4B3C2D1E03"

CINTERFACE IRead INHERITS IUnknown
    VMETHOD read
IRead ENDS
CINTERFACE ISeek INHERITS IRead
ISeek ENDS
CINTERFACE IWrite INHERITS IUnknown
IWrite ENDS
CINTERFACE IPlain                       ; which needs no GUID
IPlain ENDS

CLASS Reader INHERITS ComObject IMPLEMENTS IPlain, ISeek
    Data DWORD 7
Reader ENDS
CLASS Editor INHERITS Reader IMPLEMENTS IWrite
Editor ENDS
CLASS Secretive INHERITS Editor
Secretive ENDS

COM_SERVER Reader
COM_SERVER Editor

.data
destroyed DWORD 0

.code
Reader.read PROC
    mov eax, [self].Data
    ret
Reader.read ENDP

Reader.destructor PROC
    inc destroyed
    METHOD self.AddRef
    METHOD self.Release
    ret
Reader.destructor ENDP

Secretive_QueryInterface PROC lpTHIS:PTR, iid:PTR, result:PTR
    mov eax, E_NOTIMPL
    ret
Secretive_QueryInterface ENDP

churn PROC USES xbx object:PTR IRead
    mov ebx, 500000
    .REPEAT
        METHOD object.AddRef
        METHOD object.Release
        dec ebx
    .UNTIL ZERO?
    ret
churn ENDP

main PROC
    LOCAL factory:PTR IClassFactory, reading:PTR IRead, writing:PTR IWrite, one:PTR IUnknown
    LOCAL other:PTR IUnknown
    expect IID_IRead, 0F0E1D2C3h
    expect IID_IRead[4], 9687B4A5h
    expect IID_IRead[8], 4B5A6978h
    expect IID_IRead[12], 0F1E2D3Ch

    INVOKE DllGetClassObject, ADDR IID_IRead, ADDR IID_IClassFactory, ADDR factory
    expect eax, 80040111h
    expect factory, 0
    INVOKE DllGetClassObject, ADDR CLSID_Editor, ADDR IID_IRead, ADDR factory
    expect eax, E_NOINTERFACE
    mov callsLeft, 1
    INVOKE DllGetClassObject, ADDR CLSID_Editor, ADDR IID_IUnknown, ADDR factory
    expect eax, E_OUTOFMEMORY
    expect live, 0

    INVOKE DllGetClassObject, ADDR CLSID_Reader, ADDR IID_IClassFactory, ADDR factory
    expect eax, S_OK
    expect $EAX(factory.CreateInstance, 0, ADDR IID_IWrite, ADDR writing), E_NOINTERFACE
    expect destroyed, 1
    expect $EAX(factory.CreateInstance, factory, ADDR IID_IRead, ADDR reading), 80040110h
    expect $EAX(factory.CreateInstance, 0, ADDR IID_IRead, 0), E_POINTER
    mov callsLeft, 1
    expect $EAX(factory.CreateInstance, 0, ADDR IID_IRead, ADDR reading), E_OUTOFMEMORY
    expect reading, 0
    METHOD factory.LockServer, 1
    expect $EAX(factory.Release), 0
    INVOKE DllCanUnloadNow
    expect eax, S_FALSE

    INVOKE DllGetClassObject, ADDR CLSID_Editor, ADDR IID_IClassFactory, ADDR factory
    expect $EAX(factory.CreateInstance, 0, ADDR IID_IWrite, ADDR writing), S_OK
    METHOD factory.LockServer, 0
    METHOD factory.Release
    expect $EAX(writing.QueryInterface, ADDR IID_IRead, ADDR reading), S_OK
    expect $EAX(reading.read), 7
    expect $EAX(reading.QueryInterface, ADDR IID_IClassFactory, ADDR one), E_NOINTERFACE
    expect one, 0
    expect $EAX(reading.QueryInterface, ADDR IID_IUnknown, 0), E_POINTER
    METHOD reading.QueryInterface, ADDR IID_IUnknown, ADDR one
    METHOD writing.QueryInterface, ADDR IID_IUnknown, ADDR other
    mov xax, one
    expect xax, other

    mov xbx, $invoke(CreateThread, 0, 0, OFFSET churn, reading, 0, 0)
    INVOKE churn, reading
    INVOKE WaitForSingleObject, xbx, -1
    expect $EAX(one.Release), 3
    expect $EAX(other.Release), 2
    expect $EAX(reading.Release), 1
    INVOKE DllCanUnloadNow
    expect eax, S_FALSE
    expect $EAX(writing.Release), 0
    expect destroyed, 2
    INVOKE DllCanUnloadNow
    expect eax, S_OK

    mov writing, $AS($NEW(Secretive), Secretive, IWrite)
    expect $EAX(writing.AddRef), 1
    expect $EAX(writing.QueryInterface, ADDR IID_IRead, ADDR reading), E_NOTIMPL
    METHOD writing.Release
    passed
main ENDP
END main
