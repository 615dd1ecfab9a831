; EXPORT makes a procedure public and tells the linker.
.code
a proc export
    ret
a endp
end
