; The predefined symbols, and what the command line defines and chooses.
; flags: -WX -DLEVEL=2 -Gz -Zp4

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
