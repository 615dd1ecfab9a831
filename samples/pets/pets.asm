.686
.model flat, stdcall
DEBUGC EQU 1                    ; DPrint writes to the console
include Objects.inc
include Dmacros.inc

CLASS Pet
    VMETHOD speak
Pet ENDS

CLASS Dog INHERITS Pet
    OVERRIDE speak
    Tricks DWORD 3
Dog ENDS

.code
Pet.speak PROC
    DPrint "Hello, I am a pet"
    ret
Pet.speak ENDP

Dog.speak PROC
    SUPER speak
    DPrintValD [self].Tricks, "Woof! Tricks"
    ret
Dog.speak ENDP

main PROC
    LOCAL rex:PTR Pet
    mov rex, $NEW(Dog)
    METHOD rex.speak
    DESTROY rex
    xor eax, eax
    ret
main ENDP
END main
