; A library's table of imports: externals, other names for them, and stubs.
.386
.model flat, c
.code
; From here on it is repeated, with a number for each #.
extern Service#:proc, status#:dword
alias <LegacyService#> = <Service#>
public Stub#
Stub#:
    push status#
    jmp Service#
