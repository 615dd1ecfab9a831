; {sae} comes last.
.code
    vcmppd k0, zmm9, zmm3{sae}, 1
end
