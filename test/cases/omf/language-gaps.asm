; ? and ORG leave bytes unwritten, unless a DUP mixes ? with values.
 s struc
 a db ?
 b dw 1
 c1 db 2 dup(?)
 d db ?
 s ends
 t struc
 e db ?
 f dw ?
 t ends
 d1 segment
 db 1,?,2
 dw ?
 db 3 dup(?)
 db 2 dup(1,?)
 db 2 dup(?,?)
 s <>
 t <>
 t <1>
 t 2 dup(<>)
 db 5
 align 4
 db 6
 even
 org $+3
 d1 ends
 d2 segment
 dw 1
 org 10
 l label byte
 d2 ends
 end
