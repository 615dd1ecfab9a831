; A nested union takes its own bracketed initialiser, which sets its first member.
option casemap:none

Value struct
    tag db 1
    union
        small_ dw 2222h
        large_ dd ?
    ends
    last db 3
Value ends
.data
    Value <>
    Value <4, <5555h>, 6>
    dd sizeof Value, Value.large_, Value.last
end
