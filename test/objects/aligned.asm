; NEWOBJECT heeds a class's ALIGN, and DESTROY frees what the allocator gave, through any base.
; RUN: %everywhere %t %s
include check.inc

CLASS Base
    VMETHOD touch
Base ENDS
CLASS Vector INHERITS Base
    CONSTRUCTOR works:DWORD, CANFAIL
    ALIGN 16
    Lanes REAL4 4 DUP (1.0)
Vector ENDS
CLASS Line
    Flag db ?
    ALIGN 64
    Bytes db 64 DUP (?)
Line ENDS
CLASS Holder
    Inner Vector <>
Holder ENDS

.data
      db 1
fixed Holder <>
next  dx_ OFFSET arena
given dx_ 0
.data?
arena db 10000 DUP (?)

.code
allocate PROC bytes:XWORD
    mov xax, next
    mov given, xax
    mov xcx, bytes
    lea xcx, [xax+xcx+1]
    mov next, xcx
    ret
allocate ENDP
release PROC memory:XWORD
    expect memory, given
    note 0Fh
    ret
release ENDP

Base.touch PROC
    ret
Base.touch ENDP
Vector.Init PROC
    mov eax, works
    ret
Vector.Init ENDP
Vector.destructor PROC
    note 0Dh
    mov eax, 5
    ret
Vector.destructor ENDP

aligned MACRO address, alignment
    lea xax, address
    and eax, alignment - 1
    expect eax, 0
ENDM

main PROC
IF @PointerSize EQ 8
    LOCAL odd:DWORD, onStack:Vector
    INITOBJECT onStack, Vector, 1
    aligned onStack.Lanes, 16
ENDIF
    aligned fixed.Inner.Lanes, 16
    FOR round, <1, 2, 3>
        mov xbx, $NEW(Line)
        aligned [xbx].Line.Bytes, 64
        DESTROY xbx
    ENDM
    SET_ALLOCATOR allocate, release
    FOR round, <1, 2, 3>
        mov xbx, $NEW(Vector, 1)
        aligned [xbx].Vector.Lanes, 16
        expect <DWORD PTR [xbx].Vector.Lanes>, 3F800000h
        DESTROY xbx
        expect eax, 5
        mov xbx, $NEW(Holder)
        aligned [xbx].Holder.Inner.Lanes, 16
        DESTROY xbx
        DESTROY $NEW(Base)
        NEWOBJECT Vector, 0
        expect eax, 0
        expectTrace 0DFFFFh
    ENDM
    passed
main ENDP
END main
