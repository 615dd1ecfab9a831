; A prologue and an epilogue of the program's own, and the text that they are given.
; flags: -WX

.386
.model flat, stdcall
begin macro routine, flags, parameters, locals, registers, arguments
    db "&routine &flags &parameters &locals &registers &arguments"
    exitm <locals + 8>
endm
finish macro routine, flags, parameters, locals, registers, arguments
    db "&flags &registers"
endm
option prologue:begin, epilogue:finish
.code
work proc c private <trace> uses ebx esi first, second
    local slot
    mov eax, slot
    ret
    ret 4
    retn
work endp
option prologue:none, epilogue:none
bare proc first
    mov eax, first
    ret
bare endp
option prologue:prologuedef
option epilogue:epiloguedef
framed proc <forceframe>
    ret
framed endp
end
