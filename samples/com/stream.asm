; Calls real COM objects of ole32: a stream in memory, and the task allocator.
.386
.model flat, stdcall
option casemap:none

DEBUGC EQU 1
include Objects.inc
include Dmacros.inc
includelib ole32.lib

ExitProcess           PROTO :DWORD
CoGetMalloc           PROTO :DWORD, :PTR
CreateStreamOnHGlobal PROTO :PTR, :DWORD, :PTR
MEMCTX_TASK     EQU 1
STREAM_SEEK_SET EQU 0

; An interface lists its methods in the order of the table. Those at the end may be left out.
CINTERFACE IUnknown
    VMETHOD QueryInterface, iid:PTR, result:PTR
    VMETHOD AddRef
    VMETHOD Release
IUnknown ENDS

CINTERFACE IStream INHERITS IUnknown
    VMETHOD Read, buffer:PTR, bytes:DWORD, done:PTR
    VMETHOD Write, buffer:PTR, bytes:DWORD, done:PTR
    VMETHOD Seek, distance:QWORD, origin:DWORD, position:PTR
IStream ENDS

CINTERFACE IMalloc INHERITS IUnknown
    VMETHOD Alloc, bytes:PTR
    VMETHOD Realloc, memory:PTR, bytes:PTR
    VMETHOD Free, memory:PTR
    VMETHOD GetSize, memory:PTR
IMalloc ENDS

.const
greeting db "Hello, COM", 0
seventh  dq 7

.code
main PROC USES xbx
    LOCAL stream:PTR, allocator:PTR, done:DWORD
    invoke CreateStreamOnHGlobal, 0, 1, ADDR stream
    invoke CoGetMalloc, MEMCTX_TASK, ADDR allocator

    METHOD stream, IStream, Write, ADDR greeting, SIZEOF greeting, ADDR done
    DPrintValD done, "Written"
    mov eax, done
    mov xbx, $XAX(allocator, IMalloc, Alloc, xax)
    DPrintValD $EAX(allocator, IMalloc, GetSize, xbx), "Allocated"
    METHOD stream, IStream, Seek, seventh, STREAM_SEEK_SET, 0
    METHOD stream, IStream, Read, xbx, done, 0
    DPrintSZ xbx, "Read from 7 on"

    METHOD allocator, IMalloc, Free, xbx
    METHOD allocator, IUnknown, Release
    DPrintValD $EAX(stream, IStream, Release), "References left"
    invoke ExitProcess, 0
main ENDP

END main
