; 64-bit code as a generator writes it: long runs of vector and integer instructions.
option dotname
.const
mask_ dd 16 dup (0FFh)
.code
; From here on it is repeated, with a number for each #.
align 16
public mix#
mix# proc frame
	push	rbx
	.pushreg rbx
	sub	rsp,168
	.allocstack 168
	.endprolog
	mov	QWORD PTR[8+rsp],rdi	;spill
	mov	r8,QWORD PTR[rsi]
	mov	r9,QWORD PTR[((8+16))+rsi]
	lea	r10,QWORD PTR[mask_]
	xor	eax,eax
$L$round#::
	mulx	r11,r12,QWORD PTR[16+rcx]
	adcx	r8,r11
	adc	r9,0
	mul	rbx
	add	r13,rax
	mov	r14,rdx
	cmovc	r8,r14
	ror	r15d,13
	movdqa	xmm4,xmmword ptr [rsp+20h]
	paddd	xmm0,xmm4
	pshufd	xmm3,xmm3,93h
	psrld	xmm5,12
	por	xmm5,xmm12
	vmovdqu	ymm8,ymmword ptr [r8+rdx-40h]
	vpxor	ymm12,ymm12,ymm0
	vpshufb	ymm13,ymm13,ymmword ptr [mask_]
	vfmadd231pd ymm2,ymm9,[rsi+r9*8+#]
	vpaddd	zmm0,zmm0,zmm16
	vprord	zmm4,zmm4,7
	vmovdqu32 zmmword ptr [rbx+40h]{k1},zmm1
	dec	ecx
	jnz	$L$round#
	DB	102,15,56,0,218
	add	rsp,168
	pop	rbx
	ret
mix# endp
