; ml 14 and ml64 round reals to nearest even; omasm copies 6.14 and is up to 2 units low.
.data
real4 16777219.0                 ; ml 14 4B800002h, omasm 4B800001h
real8 66.125332301667132e15      ; ml 14 ends 68h, omasm 67h
real10 50.33550289950194608067   ; ml 14 ends 56h, omasm 54h
end
