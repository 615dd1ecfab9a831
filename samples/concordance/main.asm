; Lists the commonest words of a file, with the lines that they are on.
;
;   concordance FILE
include concordance.inc

WORDS_SHOWN EQU 10

.const
usage      BYTE "usage: concordance FILE", 10, 0
unreadable BYTE "cannot read the file", 10, 0
noMemory   BYTE "out of memory", 10, 0
leaked     BYTE "some memory was not freed", 10, 0

.code
; Gives null, or what went wrong.
analyse PROC path:PTR String, contents:PTR String, words:PTR Index, report:PTR String
    .IF !$EAX(path.compare, "")
        lea xax, usage
    .ELSEIF !$invoke(readFile, $XAX(path.text), contents)
        lea xax, unreadable
    .ELSEIF !$EAX(words.scan, contents)
        lea xax, noMemory
    .ELSEIF !$EAX(words.describe, report, WORDS_SHOWN)
        lea xax, noMemory
    .ELSE
        xor eax, eax
    .ENDIF
    ret
analyse ENDP

main PROC argc:DWORD, argv:PTR          ; which only Linux passes
    LOCAL path:String, contents:String, words:Index, report:String, problem:PTR BYTE
    INITOBJECT path, String
    INITOBJECT contents, String
    INITOBJECT words, Index
    INITOBJECT report, String

    .IF $invoke(getArgument, argc, argv, ADDR path)
        INVOKE analyse, ADDR path, ADDR contents, ADDR words, ADDR report
    .ELSE
        lea xax, noMemory
    .ENDIF
    mov problem, xax
    .IF problem
        INVOKE print, problem
    .ELSE
        INVOKE print, $XAX(report.text)
    .ENDIF

    FINIOBJECT report
    FINIOBJECT words
    FINIOBJECT contents
    FINIOBJECT path
    .IF $invoke(liveAllocations)
        INVOKE print, ADDR leaked
        INVOKE quit, 2
    .ELSEIF problem
        INVOKE quit, 1
    .ENDIF
    INVOKE quit, 0
main ENDP
END main
