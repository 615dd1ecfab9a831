; The runtime calls the C library, whatever the program has done with its names and modes.
; RUN: %omasm -elf64 -Fo%t.o -Fe%t %s && %t
OPTION FRAME:AUTO
include Closures.inc
.data
Malloc DWORD 0
.code
free PROC PRIVATE
    ud2
free ENDP

main PROC
    FREECLOSURE $BIND(main, 6, 1, 2, 3, 4, 5, 6)
    xor eax, eax
    ret
main ENDP
.RADIX 16
ASSUME r12:ERROR
END
