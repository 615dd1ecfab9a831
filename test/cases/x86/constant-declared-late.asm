; EXTERN gives its language to a constant that EXTERNDEF makes public.
.686
.model flat, c
x = 5
extern x:abs
externdef x:abs
end
