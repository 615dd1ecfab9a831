; A public constant is an absolute symbol.
public k, m
k = 5
m equ -1
end
