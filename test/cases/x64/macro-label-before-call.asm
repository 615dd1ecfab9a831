; A code label may stand before a macro call, and a macro may receive a name to define.
option casemap:none

twice macro op:vararg
    op
    op
endm
define macro what, kind
    public what
    what kind 5
endm
.data
    define total, dword
.code
top: twice inc eax
    twice add total, 2
    jmp top
end
