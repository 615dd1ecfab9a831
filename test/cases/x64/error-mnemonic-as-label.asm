; A mnemonic that ml64 has is reserved.
.code
crc32:
end
