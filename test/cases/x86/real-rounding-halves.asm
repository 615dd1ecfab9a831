; Reals at and near a half are rounded correctly.
.686
.model flat, stdcall
option casemap:none

.code
real4 554.756e6, 46.673311e6, 0.1, 3.4028235e38
real8 849.53671e17, 69.22573257400950e15, 0.1
real10 3.14159265358979323846264338327, 1.0e-4940, 1.0e4932
end
