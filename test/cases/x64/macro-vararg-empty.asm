; FOR over a blank VARARG list never runs, but it does run for a blank item between two commas.
option casemap:none

tally macro items:vararg
    n = 0
    for item, <items>
        n = n + 1
    endm
    db n
endm
.data
    tally
    tally a
    tally a, b, c
    tally a, , c
    tally a,
    tally <a, b>, c
end
