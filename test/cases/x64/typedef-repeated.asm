; A TYPEDEF may be repeated, and an equate too, if it says the same.
option casemap:none
Handler typedef proto :dword, :ptr
Handler typedef proto :dword, :ptr
Link typedef ptr Handler
Link typedef ptr Handler
.data
Here dd sizeof Link
Same equ Here
Same equ Here
Fixed equ 4
Fixed = 4
Long_ equ "more than four"
    db Long_
    dd Same, Fixed
end
