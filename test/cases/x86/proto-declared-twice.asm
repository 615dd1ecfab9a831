; An unused name is listed only if a second declaration gives it a language again.
.386
.model flat, stdcall
twice proto :dword
twice proto :dword
before proto :dword
externdef before:proto :dword
externdef after:proto :dword
after proto :dword
between proto
externdef between:near
between proto
stated proto
externdef stdcall stated:near
end
