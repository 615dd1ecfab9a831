; Classes with virtual methods, and the calls of them.
.686
.model flat, stdcall
include Objects.inc
; From here on it is repeated, with a number for each #.
Meter#_Init PROTO :DWORD
Met#_destructorPto TYPEDEF PROTO :DWORD
Met#_readPto TYPEDEF PROTO :DWORD, :DWORD
CLASS Meter#, Met#
    CMETHOD destructor
    CMETHOD read
    Level dd ?
Meter# ENDS
.data
BEGIN_INIT
    dd OFFSET Met#_destroy, OFFSET Met#_read, #
END_INIT
.code
Meter#_Init PROC lpTHIS:DWORD
    SET_CLASS Meter#
    ret
Meter#_Init ENDP
Met#_destroy PROC lpTHIS:DWORD
    ret
Met#_destroy ENDP
Met#_read PROC USES edi lpTHIS:DWORD, scale:DWORD
    SetObject edi, Meter#
    mov eax, [edi].Level
    imul eax, scale
    ReleaseObject edi
    ret
Met#_read ENDP
Sample# PROC
    LOCAL meter:DWORD
    mov meter, $NEW(Meter#)
    METHOD meter, Meter#, read, 1
    METHOD meter, Meter#, read, ecx
    METHOD meter, Meter#, read, $EAX(meter, Meter#, read, #)
    .IF $EAX(meter, Meter#, read, 2) > 9
        METHOD meter, Meter#, read, 3
    .ENDIF
    DESTROY meter
    ret
Sample# ENDP
