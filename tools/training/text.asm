; A 64-bit macro package that works on text: it builds its own INVOKE and string literals.
extern show:proc
literals = 0
quoted macro text
    local name_
    .data
    name_ db text, 0
    .code
    literals = literals + 1
    exitm <name_>
endm
registerFor macro index
    exitm @SubStr(<rcxrdxr8 r9 >, index*3+1, 3)
endm
pass macro index, argument
    local lead, place
    lead substr <argument>, 1, 1
    place instr 1, <argument>, <ADDR >
    if index lt 4
        ifidn lead, <">
            lea registerFor(index), quoted(argument)
        elseif place eq 1
            lea registerFor(index), @SubStr(<argument>, 6)
        elseif (opattr(argument)) and 10000b
            mov registerFor(index), argument
        else
            mov rax, argument
            mov registerFor(index), rax
        endif
    else
        mov qword ptr [rsp+index*8], argument
    endif
endm
callWith macro target:req, arguments:vararg
    local count
    count = 0
    for argument, <arguments>
        pass %count, <argument>
        count = count + 1
    endm
    call target
endm
letters macro word_
    joined textequ <>
    forc letter, <word_>
        joined catstr joined, <'&letter',>
    endm
    length_ sizestr joined
%   db joined length_
endm
.code
; From here on it is repeated, with a number for each #.
report# proc
    local buffer[32]:byte
    callWith show, "Step #", ADDR buffer, rbx, #, 5, r10
    callWith show, rax, literals
    @CatStr(<mark>, %#, <:>)
    ret
    letters step
report# endp
