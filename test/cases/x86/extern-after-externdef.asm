; An EXTERN that follows an EXTERNDEF leaves the name free to be defined.
.686
.model flat, stdcall
option casemap:none
externdef Ours:dword, Theirs:dword, Twice:abs
extern Ours:dword, Theirs:dword
Twice = 5
externdef Twice:abs
.data
Ours dd 1
Shown dd 2
public Shown
externdef Shown:dword
Signed sdword 0
.code
    .if eax < type Signed
    .endif
end
