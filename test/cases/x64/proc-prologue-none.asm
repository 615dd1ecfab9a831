; OPTION PROLOGUE:NONE leaves the epilogue.
.code
option prologue:none
p proc uses rbx a:qword
    ret
p endp
end
