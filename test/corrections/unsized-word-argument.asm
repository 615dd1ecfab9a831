; For a WORD parameter, ml pads memory of no size by two bytes and then pushes four more.
; RUN: %omasm -c -Fo%t.obj %s
; RUN: %coffdump %t.obj | FileCheck %s
; CHECK: 000000 83 ec 02 66 ff 33 e8
.model flat, stdcall
takesWord proto :word
.code
    invoke takesWord, [ebx]
end
