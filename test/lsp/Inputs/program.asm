.386
.model flat, stdcall
include Objects.inc
COMMENT ~ Something of each kind
~
LIMIT EQU 3
Point STRUCT
  x dd ?
  UNION
    y dd ?
  ENDS
Point ENDS
twice MACRO what:REQ
  LOCAL again
  FOR each, <1, 2>
    add what, each
  ENDM
ENDM
CLASS Pet
  VMETHOD speak, times:DWORD
  Age dd ?
Pet ENDS
.data
origin Point <>
n = 0
WHILE n LT LIMIT
  db n
  n = n + 1
ENDM
ALIGN 4
.code
Pet.speak PROC
  mov eax, [self].Age
  ret
Pet.speak ENDP
main PROC
  LOCAL it:PTR Pet
  mov it, $NEW(Pet)
  METHOD it.speak, origin.y
IF LIMIT GT 5
  nop
ELSE
  twice eax
ENDIF
  .IF eax > 1
    jmp done
  .ENDIF
  invoke main
done:
  ret
main ENDP
END main
