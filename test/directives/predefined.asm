; The predefined symbols, and what the command line defines and chooses.
; RUN: %omasm /c /WX /DLEVEL=2 /Gz /Zp4 /Fo%t.obj %s
; RUN: %coffdump %t.obj | FileCheck %s --match-full-lines

.486
.model flat
PADDED struct
    db ?
    dq ?
PADDED ends
.code
    db @WordSize, @Model, @CodeSize, @DataSize, @Interface, LEVEL, sizeof PADDED
    dw @Cpu
%   db "&@code &@data &@fardata &@stack &@CurSeg"
lengthyName proc
lengthyName endp
end

; CHECK:      section .text size=0x23 flags=60500020
; CHECK-NEXT: 000000 04 07 00 00 03 02 0c 1f 0d 5f 54 45 58 54 20 46
; CHECK-NEXT: 000010 4c 41 54 20 46 4c 41 54 20 46 4c 41 54 20 5f 54
; CHECK-NEXT: 000020 45 58 54
; CHECK-NEXT: public _lengt@0 .text+0x23
; CHECK-NOT:  {{.}}
