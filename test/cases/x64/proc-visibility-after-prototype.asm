; After a PROTO, OPTION PROC:PRIVATE leaves a procedure public.
option proc:private
Declared proto
.code
Declared proc
    ret
Declared endp
Plain proc
    ret
Plain endp
end
