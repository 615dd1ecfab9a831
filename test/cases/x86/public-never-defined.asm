; PUBLIC after a declaration lists an undefined name as an external. Before it, it does not.
.386
.model flat, stdcall
externdef variable:dword, number:abs
Routine proto :dword
public variable, number, Routine, unlisted
externdef unlisted:dword
end
