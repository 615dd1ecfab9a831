; Words with the wrong operands, or in the wrong place, each give one error.
; RUN: not %omasm /nologo /c /Fo%t.obj %s | FileCheck %s --implicit-check-not=': error'
; RUN: not %omasm /nologo /c -m64 /Fo%t.obj %s | FileCheck %s --implicit-check-not=': error'
.386
.model flat, stdcall
include Objects.inc
Take PROTO :PTR
TakeTwo PROTO :DWORD, :DWORD

.data
; CHECK: ([[#@LINE+1]]) : error A2955: word is out of place : BEGIN_INIT belongs after the ENDS of a CLASS
BEGIN_INIT
; CHECK: ([[#@LINE+1]]) : error A2956: wrong operands : write SET_INTERFACE name[, abbreviation]
SET_INTERFACE 5
; CHECK: ([[#@LINE+1]]) : error A2005: symbol redefinition : Take
CLASS Take
CLASS Base
; CHECK: ([[#@LINE+1]]) : error A2953: wrong number of arguments : a destructor takes 0
    CMETHOD destructor, :DWORD
    CMETHOD get
; CHECK: ([[#@LINE+1]]) : error A2955: word is out of place : DESTROY is code, and a class is open
    DESTROY eax
Base ENDS
CLASS Derived INHERITS Base
; CHECK: ([[#@LINE+1]]) : error A2956: wrong operands : write OVERRIDE method[, procedure]
    OVERRIDE get, 5
Derived ENDS

; CHECK: ([[#@LINE+1]]) : error A2956: wrong operands : write SET_ALLOCATOR allocate, free
SET_ALLOCATOR Take
; CHECK: ([[#@LINE+1]]) : error A2953: wrong number of arguments : an allocator's function takes 1
SET_ALLOCATOR TakeTwo, Take

.code
Base_get PROC lpTHIS:PTR
; CHECK: ([[#@LINE+1]]) : error A2958: wrong base class : Derived
    SET_CLASS Base INHERITS Derived
; CHECK: ([[#@LINE+1]]) : error A2953: wrong number of arguments : only INHERITS of a class takes
    SET_CLASS Base, 1
    SetObject xdi, Base
; CHECK: ([[#@LINE+1]]) : error A2952: no such method : Base.put
    OVERRIDE put, Take
; CHECK: ([[#@LINE+1]]) : error A2956: wrong operands : outside a CLASS, write OVERRIDE method, procedure
    OVERRIDE get
; CHECK: ([[#@LINE+1]]) : error A2951: not a class : Base + 1
    METHOD xdi, Base + 1, get
; CHECK: ([[#@LINE+1]]) : error A2952: no such method : 5
    METHOD xdi, Base, 5
; CHECK: ([[#@LINE+1]]) : error A2956: wrong operands : ADDR needs something in memory
    DESTROY ADDR eax
; CHECK: ([[#@LINE+1]]) : error A2137: too few arguments to INVOKE
    mov eax, $invoke(TakeTwo, 1)
; CHECK: ([[#@LINE+1]]) : error A2006: undefined symbol : Nowhere
    mov eax, $invoke(Nowhere)
    ret
Base_get ENDP
END
