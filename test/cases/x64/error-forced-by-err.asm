; .ERR fails only in a branch that is assembled.
option casemap:none

if 0
    .err <not this one>
else
    .err <this one>
endif
end
