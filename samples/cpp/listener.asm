; Calls the virtual methods of a C++ object in counter.cpp, which calls those of ours in turn.
.386
.model flat, stdcall
option casemap:none

DEBUGC EQU 1
include Objects.inc
include Dmacros.inc

theCounter  PROTO C

; 32-bit C++ passes `this` in ecx unless a method is declared __stdcall, as those of COM are.
CINTERFACE Source THISCALL
    VMETHOD count, listener:PTR, from:DWORD, to:DWORD
    VMETHOD sent
    VMETHOD greet, named:PTR
Source ENDS

CINTERFACE Listener THISCALL
    VMETHOD notify, from:PTR, value:DWORD
Listener ENDS

CINTERFACE Named
    VMETHOD name
Named ENDS

CLASS Adder IMPLEMENTS Listener, Named
  PRIVATE
    Sum  dd 0
    Text db "the adder", 0
Adder ENDS

.code
; Whatever the interface's convention, a method is a plain PROC, and lpTHIS is the whole object.
Adder_notify PROC USES xbx lpTHIS:PTR, from:PTR, value:DWORD
    SetObject xbx, Adder
    DPrintValD $EAX(from, Source, sent), "Notification"
    mov eax, value
    add eax, [xbx].Sum
    mov [xbx].Sum, eax
    ReleaseObject xbx
    ret
Adder_notify ENDP

Adder_name PROC lpTHIS:PTR
    mov xax, lpTHIS
    lea xax, [xax].Adder.Text
    ret
Adder_name ENDP

main PROC
    LOCAL counter:PTR, adder:Adder
    mov counter, $invoke(theCounter)
    INITOBJECT adder, Adder
    DPrintValD $EAX(counter, Source, count, $AS(adder, Adder, Listener), 10, 12), "Sum"
    DPrintSZ $XAX(counter, Source, greet, $AS(adder, Adder, Named)), "Name"
    FINIOBJECT adder
    xor eax, eax
    ret
main ENDP

END main
