; A language's name is a parameter, so a comma must follow it.
.code
p proc stdcall a:qword
p endp
end
