; 64-bit kernels that nested macros unroll, with conditions on their arguments.
LINE_SIZE equ 64
source equ rsi
stride equ <rbx>
first textequ <xmm0>
fetch macro register, address
	if LOOK_AHEAD eq 1
	prefetcht1 [address+LINE_SIZE]
	endif
	movapd register, xmmword ptr [address]	;; the next pair
endm
butterfly macro left, right, spare, factor
	movapd spare, left
	subpd left, right		;; the difference
	addpd right, spare		;; the sum
	ifnb <factor>
	mulpd left, [rdi+factor*16]
	endif
endm
block macro base, step, distance, kind:=<plain>
	local skip
	fetch first, base+step
	fetch xmm1, base+step+distance
	fetch xmm2, base+2*distance+32
	butterfly first, xmm1, xmm7
	ifidni <kind>, <twisted>
	butterfly xmm2, xmm1, xmm6, %(step/16)
	elseif (distance GE 4096) AND (step NE 0)
	test al, 1
	jz short skip
	add source, stride
skip:
	else
	shufpd xmm2, first, 1
	endif
	movapd [base+step], first
	movapd [base+step+distance], xmm2
endm
pass macro name, size
name&_pass proc
	done = 0
	rept 8
	block source, done*16, size*8
	block source+stride, done*16+128, 8192, twisted
	done = done + 1
	endm
	for register, <rax, rcx, r8>
	add register, size
	endm
	ret
name&_pass endp
endm
.code
; From here on it is repeated, with a number for each #.
LOOK_AHEAD = # and 1
	pass transform#, #
