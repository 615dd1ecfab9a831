; COM finds the sample server once it has been registered, and no longer after that is undone.
; RUN: rm -rf %t && mkdir %t && cd %t
; RUN: %omasm /nologo /Fecounter.dll %root/samples/comserver/counter.asm /link /dll /noentry
; RUN: %omasm /nologo /I%S/Inputs /Feclient.exe %s ole32.lib && %wine client.exe
; RUN: %omasm -m64 /nologo /Fecounter.dll %root/samples/comserver/counter.asm /link /dll /noentry
; RUN: %omasm -m64 /nologo /I%S/Inputs /Feclient.exe %s ole32.lib && %wine client.exe
include library.inc
include Com.inc
LoadLibraryA     PROTO :PTR
GetProcAddress   PROTO :PTR, :PTR
CoInitialize     PROTO :PTR
CoCreateInstance PROTO :PTR, :PTR, :DWORD, :PTR, :PTR
Export TYPEDEF PROTO

DEFINE_GUID CLSID_Counter, "6F1D2A40-93B7-4C58-A1E2-5D0C7B3E9F10"
DEFINE_GUID IID_ICounter,  "6F1D2A41-93B7-4C58-A1E2-5D0C7B3E9F10"

.code
main PROC
    LOCAL register:PTR Export, unregister:PTR Export, counter:PTR IUnknown
    mov xbx, $invoke(LoadLibraryA, "counter.dll")
    mov register, $invoke(GetProcAddress, xbx, "DllRegisterServer")
    mov unregister, $invoke(GetProcAddress, xbx, "DllUnregisterServer")
    INVOKE CoInitialize, 0
    INVOKE register
    expect eax, S_OK
    INVOKE CoCreateInstance, ADDR CLSID_Counter, 0, 1, ADDR IID_ICounter, ADDR counter
    expect eax, S_OK
    expect $EAX(counter.Release), 0
    INVOKE unregister
    expect eax, S_OK
    INVOKE unregister
    expect eax, S_OK
    INVOKE CoCreateInstance, ADDR CLSID_Counter, 0, 1, ADDR IID_ICounter, ADDR counter
    expect eax, 80040154h
    passed
main ENDP
END main
