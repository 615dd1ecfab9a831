; A public name that is only declared, and not used, is not listed.
.686
.model flat, c
public x
x proto
end
