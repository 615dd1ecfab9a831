; Reals are rounded to the nearest, and a half to the even one.
.data
real4 16777219.0
real8 66.125332301667132e15
real10 50.33550289950194608067
end
