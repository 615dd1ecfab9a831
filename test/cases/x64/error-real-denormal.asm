; Only a real of ten bytes may be denormal.
.data
real10 1.0e-4940
real8 1.0e-320
end
