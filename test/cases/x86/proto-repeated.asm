; A second PROTO of a name lists it as external even if nothing uses it.
.686
.model flat, stdcall
option casemap:none

.code
Twice proto :dword
Twice proto :dword
Once proto :dword
externdef item:dword
externdef item:dword
nop
end
