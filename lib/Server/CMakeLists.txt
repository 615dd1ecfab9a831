omasm_layer(Server omasmDriver LLVMSupportLSP)
