; After a declaration, PRIVATE counts only if a language stands before it.
.686
.model flat, stdcall
option casemap:none
Plain proto
Spoken proto
externdef Declared:proc
Defaulted proto
Unexported proto
.code
Plain proc private
Plain endp
Spoken proc stdcall private
Spoken endp
Declared proc private
Declared endp
option proc:private
Defaulted proc
Defaulted endp
Late proto
Late proc
Late endp
LateSpoken proto
LateSpoken proc stdcall
LateSpoken endp
option proc:export
Unexported proc
Unexported endp
end
