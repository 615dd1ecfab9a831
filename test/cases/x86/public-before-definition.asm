; A label that is made public before its definition has the language that held at the PUBLIC.
.386
.model flat, stdcall
public item, entry, declaredLater
.data
    dw opattr item
item dd 0
declaredLater dd 0
externdef declaredLater:dword
option language:pascal
.code
entry:
    dw opattr item, opattr entry, opattr declaredLater
end
